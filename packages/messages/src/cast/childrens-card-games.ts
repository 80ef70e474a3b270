import type { ReadyMade, Say } from './ready-made';

export const cardGamesCast = (say: Say): ReadyMade[] => [
  {
    key: 'prudence',
    pitch: say(
      'Has read the rulebook. All of it. Including the errata.',
      '規則書她整本讀完了，連勘誤表都背得出來。',
    ),
    character: {
      sheet: {
        name: say('Prudence Bylaw', '方守規'),
        number: 2,
        shtick: say('Student council president with a whistle', '哨子不離身的學生會長'),
        deckTheme: say('Weaponized paperwork', '武裝公文'),
        specialties: {
          cardGames: say('Citing the exact rule', '精準引用條文'),
          bullshit: say('Loopholes she wrote herself', '自己寫的漏洞'),
          friendship: say('Stern pep talks', '板著臉打氣'),
        },
      },
      cards: [
        {
          name: say('Hall Monitor Golem', '糾察隊魔像'),
          kind: 'creature',
          copies: 4,
          text: say('Nothing runs past it. Not even effects.', '誰都不准在它面前奔跑，連效果也不行。'),
        },
        {
          name: say('Triplicate Hydra', '一式三份九頭蛇'),
          kind: 'creature',
          copies: 1,
          text: say(
            'Attacks three times: white copy, yellow copy, pink copy.',
            '攻擊三次：白聯、黃聯、紅聯。',
          ),
        },
        {
          name: say('Rubber Stamp of Doom', '末日橡皮章'),
          kind: 'spell',
          copies: 3,
          text: say(
            'One enemy Creature is DENIED. It may reapply in six weeks.',
            '駁回一隻敵方怪獸。六週後可重新申請。',
          ),
        },
        {
          name: say('Emergency Meeting', '臨時動議'),
          kind: 'spell',
          copies: 2,
          text: say(
            'All your Creatures attend. Attendance is an attack.',
            '你的怪獸全員出席。出席即視為攻擊。',
          ),
        },
        {
          name: say('Wrong Window', '請洽隔壁櫃檯'),
          kind: 'trap',
          copies: 3,
          trigger: say('Your rival attacks without an appointment.', '對手沒有預約就發動攻擊。'),
          text: say(
            'The attack is sent to another department and never heard from again.',
            '這次攻擊被轉給其他單位，從此沒有下文。',
          ),
        },
      ],
    },
  },
  {
    key: 'blaze',
    pitch: say(
      'Duels to save the family noodle stall. Every single week.',
      '為了保住家裡的麵攤而決鬥。每個禮拜都要保一次。',
    ),
    character: {
      sheet: {
        name: say('Blaze Wokman', '炎鑊鐵雄'),
        number: 3,
        shtick: say('Hot-blooded heir who only shouts', '只會用吼的熱血小老闆'),
        deckTheme: say('Night market monsters', '夜市怪獸'),
        specialties: {
          cardGames: say('All-out attacks', '全力猛攻'),
          bullshit: say('Secret family recipes', '祖傳祕方'),
          friendship: say('Feeding people', '把人餵飽'),
        },
      },
      cards: [
        {
          name: say('Thousand-Noodle Dragon', '千絲麵線龍'),
          kind: 'creature',
          copies: 1,
          text: say(
            'Grows one bowl longer for every card in your graveyard.',
            '你的墓地每有一張卡，牠就多長一碗。',
          ),
        },
        {
          name: say('Dumpling Knight', '小籠包騎士'),
          kind: 'creature',
          copies: 4,
          text: say('Whoever destroys it is scalded by the soup inside.', '破壞它的人會被裡面的湯汁燙到。'),
        },
        {
          name: say('Stinky Tofu Sentinel', '臭豆腐衛兵'),
          kind: 'creature',
          copies: 3,
          text: say(
            'Tourists cannot attack it. Locals do not want to.',
            '觀光客不敢打它，在地人捨不得打它。',
          ),
        },
        {
          name: say('Extra Spicy', '加辣！大辣！'),
          kind: 'spell',
          copies: 3,
          text: say(
            'Double one Creature’s power. It will regret this tomorrow.',
            '一隻怪獸的力量加倍。牠明天會後悔。',
          ),
        },
        {
          name: say('Sold Out', '今日已售完'),
          kind: 'trap',
          copies: 2,
          trigger: say('Your rival summons their best Creature.', '對手召喚王牌怪獸。'),
          text: say('There is none left. They should have come earlier.', '那隻怪獸賣完了，下次請早。'),
        },
      ],
    },
  },
  {
    key: 'granny',
    pitch: say(
      'Came to pick up her grandson. Now a regional finalist.',
      '本來只是來接孫子，現在打進了分區決賽。',
    ),
    character: {
      sheet: {
        name: say('Granny Checkmate', '將軍阿嬤'),
        number: 5,
        shtick: say('Retired legend pretending to be confused', '假裝搞不清楚狀況的退隱傳奇'),
        deckTheme: say('Knitted horrors', '毛線織的恐怖怪獸'),
        specialties: {
          cardGames: say('Sixty years of patience', '六十年的耐性'),
          bullshit: say('Mishearing the rules', '故意聽錯規則'),
          friendship: say('Asking if you have eaten', '問你吃飽沒'),
        },
      },
      cards: [
        {
          name: say('Cardigan Kraken', '開襟毛衣海怪'),
          kind: 'creature',
          copies: 1,
          text: say('Eight sleeves. You will grow into them.', '有八隻袖子。你長大就穿得下了。'),
        },
        {
          name: say('Yarn Wolf', '毛線狼'),
          kind: 'creature',
          copies: 4,
          text: say(
            'When destroyed, it unravels and is knitted into two socks with teeth.',
            '被破壞時會散開，再織成兩隻長了牙的襪子。',
          ),
        },
        {
          name: say('Back in My Day', '想當年'),
          kind: 'spell',
          copies: 2,
          text: say(
            'The duel uses the rules of fifty years ago, which only you remember.',
            '決鬥改用五十年前的規則，而那套規則只有你記得。',
          ),
        },
        {
          name: say('Biscuit Tin of Lies', '騙人的餅乾盒'),
          kind: 'spell',
          copies: 3,
          text: say('Your rival expects biscuits. It is needles.', '對手以為裡面是餅乾。其實是針線。'),
        },
        {
          name: say('Not Angry, Just Disappointed', '阿嬤沒生氣，只是很失望'),
          kind: 'trap',
          copies: 3,
          trigger: say('A Creature attacks you directly.', '有怪獸直接攻擊你。'),
          text: say(
            'The attacker stops and thinks about what it has done.',
            '攻擊的怪獸停下來，好好反省自己做了什麼。',
          ),
        },
      ],
    },
  },
  {
    key: 'mortimer',
    pitch: say(
      'Possessed by an ancient evil. They share a bus pass.',
      '被遠古邪靈附身，兩個人共用一張月票。',
    ),
    character: {
      sheet: {
        name: say('Mortimer Gloom', '夜見幽太'),
        number: 6,
        shtick: say('Shy kid with a loud inner demon', '內向少年，體內住著很吵的魔王'),
        deckTheme: say('Underachieving undead', '不求上進的不死族'),
        specialties: {
          cardGames: say('Comebacks from the graveyard', '從墓地逆轉'),
          bullshit: say('Letting the other one drive', '換另一個人格上場'),
          friendship: say('Apologizing afterwards', '事後鄭重道歉'),
        },
      },
      cards: [
        {
          name: say('Skeleton on Break', '休息中的骷髏'),
          kind: 'creature',
          copies: 4,
          text: say(
            'Cannot be destroyed for the next fifteen minutes. Union rules.',
            '接下來十五分鐘不會被破壞。這是工會規定。',
          ),
        },
        {
          name: say('Dread Lord Kevin', '恐懼大君阿明'),
          kind: 'creature',
          copies: 1,
          text: say(
            'Devourer of nine kingdoms. Between kingdoms at the moment.',
            '曾吞噬九個王國，目前待業中。',
          ),
        },
        {
          name: say('Ghost of a Chance', '一線生機的幽靈'),
          kind: 'creature',
          copies: 3,
          text: say('The worse you are losing, the more solid it gets.', '你輸得越慘，它就越有實體。'),
        },
        {
          name: say('Five More Minutes', '再躺五分鐘'),
          kind: 'spell',
          copies: 3,
          text: say(
            'A Creature rises from your graveyard. Eventually.',
            '一隻怪獸從你的墓地爬起來。等一下就起來。',
          ),
        },
        {
          name: say('Awkward Silence', '尷尬的沉默'),
          kind: 'trap',
          copies: 2,
          trigger: say('Your rival explains a Spell out loud.', '對手大聲解說魔法卡的效果。'),
          text: say(
            'Nobody reacts. The Spell leaves out of embarrassment.',
            '全場沒有人反應，那張魔法卡尷尬到自己退場。',
          ),
        },
      ],
    },
  },
  {
    key: 'sterling',
    pitch: say(
      'Bought the tournament, the stadium and your childhood home.',
      '他買下了大賽、體育館，還有你的老家。',
    ),
    character: {
      sheet: {
        name: say('Sterling Goldwater IV', '金萬兩四世'),
        number: 8,
        shtick: say('Teenage tycoon in a windproof coat', '大衣永遠在飄的少年總裁'),
        deckTheme: say('Hostile takeovers', '惡意併購'),
        specialties: {
          cardGames: say('Cards nobody else can afford', '別人買不起的卡'),
          bullshit: say('Owning the printer', '印卡廠是他家開的'),
          friendship: say('Help disguised as an insult', '用羞辱包裝的援手'),
        },
      },
      cards: [
        {
          name: say('Platinum Dividend Wyrm', '白金股利飛龍'),
          kind: 'creature',
          copies: 3,
          text: say('Only three were printed. He has four.', '全世界只印了三張，他有四張。'),
        },
        {
          name: say('Unpaid Intern', '無薪實習生'),
          kind: 'creature',
          copies: 4,
          text: say(
            'Sacrifice it to summon anything. It gains experience.',
            '獻祭它就能召喚任何東西。它會得到寶貴的經驗。',
          ),
        },
        {
          name: say('Acquisition', '收購'),
          kind: 'spell',
          copies: 2,
          text: say(
            'Take one enemy Creature. Nothing will change, you assure it.',
            '奪取一隻敵方怪獸，並向牠保證一切照舊。',
          ),
        },
        {
          name: say('Unnecessary Helicopter', '多餘的直升機'),
          kind: 'spell',
          copies: 2,
          text: say(
            'Blows every face-down card away. Your coat looks magnificent.',
            '吹走所有覆蓋的卡。你的大衣帥極了。',
          ),
        },
        {
          name: say('Golden Parachute', '黃金降落傘'),
          kind: 'trap',
          copies: 3,
          trigger: say('You are about to face a consequence.', '你即將承擔後果。'),
          text: say('Your Creatures take the damage. You get a bonus.', '傷害由你的怪獸承擔，你領一筆獎金。'),
        },
      ],
    },
  },
  {
    key: 'raccoons',
    pitch: say(
      'A perfectly ordinary transfer student. Not three raccoons.',
      '非常普通的轉學生，絕對不是三隻浣熊。',
    ),
    character: {
      sheet: {
        name: say('Norman Human', '普通仁'),
        number: 9,
        shtick: say('Three raccoons in a school uniform', '疊在一套制服裡的三隻浣熊'),
        deckTheme: say('Things found in the trash', '垃圾桶裡撿來的東西'),
        specialties: {
          cardGames: say('Six very quick hands', '六隻超快的手'),
          bullshit: say('Cards drawn in crayon', '用蠟筆自己畫的卡'),
          friendship: say('Big wet eyes', '水汪汪的大眼睛'),
        },
      },
      cards: [
        {
          name: say('Emperor of the Dumpster', '子母車大帝'),
          kind: 'creature',
          copies: 1,
          text: say('Has the powers of every card anyone ever threw away.', '擁有所有被丟掉的卡的能力。'),
        },
        {
          name: say('Half a Sandwich', '半個三明治'),
          kind: 'creature',
          copies: 4,
          text: say('It was not a Creature last week.', '上個禮拜它還不是怪獸。'),
        },
        {
          name: say('Library Card', '借書證'),
          kind: 'spell',
          copies: 3,
          text: say('Borrow any card on the field. Never return it.', '借走場上任何一張卡，永遠不還。'),
        },
        {
          name: say('Wash It First', '先洗一洗'),
          kind: 'spell',
          copies: 2,
          text: say('Rinse an enemy card until its text comes off.', '把一張敵方的卡洗到效果文字掉光。'),
        },
        {
          name: say('Fourth Raccoon', '第四隻浣熊'),
          kind: 'trap',
          copies: 3,
          trigger: say('Your rival thinks they have counted everything.', '對手自以為全都算到了。'),
          text: say('It was behind them the whole time.', '牠從頭到尾都在對手背後。'),
        },
      ],
    },
  },
];
