import type { ReadyMade, Say } from './ready-made';

export const shadowsCast = (say: Say): ReadyMade[] => [
  {
    key: 'zenith',
    pitch: say('Learned the rules this morning. Undefeated.', '今天早上才學會規則，至今未嘗敗績。'),
    character: {
      sheet: {
        name: say('Ace Zenith', '王牌天頂'),
        number: 2,
        style: 'zealous',
        role: 'plot-armored-protagonist',
        goal: 'meet-new-friends',
        outfit: say(
          'A school jacket worn as a cape, under five-pointed hair',
          '當披風穿的制服外套，配上五角星髮型',
        ),
        decks: [
          {
            name: say('Little Guys United', '小不點聯盟'),
            playstyle: say('Tiny creatures hold hands until they are a god', '小怪獸手牽手，牽到變成神為止'),
          },
        ],
        duelDisk: say('A hand-me-down, held together with stickers', '靠貼紙黏著的二手貨'),
        motorcycle: false,
      },
    },
  },
  {
    key: 'vendetta',
    pitch: say('Came second once, aged six. Has not slept since.', '六歲時拿過一次第二名，從此沒睡過覺。'),
    character: {
      sheet: {
        name: say('Vendetta Silver', '銀恨二郎'),
        number: 5,
        style: 'bitter',
        role: 'obsessive-rival',
        goal: 'defeat-your-enemies',
        outfit: say('A white coat with eleven belts and its own wind', '有十一條皮帶、自帶風的白色大衣'),
        decks: [
          {
            name: say('Specifically You', '就是針對你'),
            playstyle: say('Every card counters one particular person', '每一張卡都只為了剋某一個人'),
          },
        ],
        duelDisk: say('Chrome, with a rear-view mirror for glaring', '全鍍鉻，附瞪人專用後照鏡'),
        motorcycle: true,
      },
    },
  },
  {
    key: 'snooze',
    pitch: say('Slept for five thousand years. It was not enough.', '沉睡了五千年，還是沒睡飽。'),
    character: {
      sheet: {
        name: say('Pharaoh Snooze II', '賴床法老二世'),
        number: 3,
        style: 'reluctant',
        role: 'ancient-spirit',
        goal: 'keep-having-fun',
        outfit: say('Royal gold, worn over pajamas', '睡衣外面套著王室金飾'),
        decks: [
          {
            name: say('Do Not Disturb', '請勿打擾'),
            playstyle: say('Builds walls until the rival goes home', '一直築牆，築到對手自己回家'),
          },
        ],
        duelDisk: say('A stone tablet with a pillow strapped on', '綁著枕頭的石板'),
        motorcycle: false,
      },
    },
  },
  {
    key: 'encore',
    pitch: say('Has been banished forever four times.', '已經被永遠放逐四次了。'),
    character: {
      sheet: {
        name: say('Madame Encore', '安可夫人'),
        number: 4,
        style: 'flamboyant',
        role: 'plot-armored-villain',
        goal: 'world-domination',
        outfit: say('An opera gown with a collar too tall for doors', '領子高到進不了門的歌劇禮服'),
        decks: [
          {
            name: say('The Final Curtain', '最終謝幕'),
            playstyle: say(
              'Everything dies beautifully, then takes a bow',
              '每隻怪獸都死得很美，然後起來謝幕',
            ),
          },
        ],
        duelDisk: say('A folding fan that plays her theme tune', '會播放她主題曲的摺扇'),
        motorcycle: false,
      },
    },
  },
  {
    key: 'footnote',
    pitch: say(
      'Explains every card from the stands. Would love a turn.',
      '總是在觀眾席解說每一張卡，其實很想上場。',
    ),
    character: {
      sheet: {
        name: say('Footnote Fumi', '註腳文美'),
        number: 2,
        style: 'noble',
        role: 'sidelined-sidekick',
        goal: 'be-exceptional',
        outfit: say('A cardigan the same color as the background', '跟背景同色的針織外套'),
        decks: [
          {
            name: say('Understudies', '候補演員'),
            playstyle: say('Brilliant combos that happen off screen', '精彩的連段，全都發生在鏡頭外'),
          },
        ],
        duelDisk: say('Mint condition, still in its wrapper', '全新，連膜都還沒撕'),
        motorcycle: false,
      },
    },
  },
  {
    key: 'detour',
    pitch: say(
      'Pulled a demon over for speeding. Now it is personal.',
      '攔下了一隻超速的惡魔，從此結下樑子。',
    ),
    character: {
      sheet: {
        name: say('Officer Detour', '改道警官'),
        number: 4,
        style: 'composed',
        role: 'wildcard-antagonist',
        goal: 'solve-weird-occult-mysteries',
        outfit: say('Mirrored shades over smaller mirrored shades', '墨鏡底下還有一副比較小的墨鏡'),
        decks: [
          {
            name: say('Road Closed', '前方施工'),
            playstyle: say('Sends every attack the long way round', '讓每一次攻擊都繞遠路'),
          },
        ],
        duelDisk: say('Standard issue, with a siren', '公發款，附警笛'),
        motorcycle: true,
      },
    },
  },
];
