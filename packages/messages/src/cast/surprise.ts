import { goals, roles, styles, type ShadowsSheet } from '@plot-armor/referee';
import type { Say } from './ready-made';

const epithets = (say: Say): string[] => [
  say('Turbo', '渦輪'),
  say('Baron', '男爵'),
  say('Neon', '霓虹'),
  say('Professor', '教授'),
  say('Phantom', '幻影'),
  say('Captain', '隊長'),
  say('Midnight', '午夜'),
  say('Deputy', '代理'),
  say('Chrome', '鍍鉻'),
  say('Saint', '聖者'),
  say('Omega', '終極'),
  say('Little Miss', '大小姐'),
  say('Doctor', '博士'),
  say('Forbidden', '禁斷'),
  say('Crimson', '緋紅'),
  say('DJ', '電音'),
];

const surnames = (say: Say): string[] => [
  say('Topdeck', '神抽丸'),
  say('Mulligan', '重洗郎'),
  say('Shuffleton', '洗牌院'),
  say('Foil', '閃卡姬'),
  say('Cliffhanger', '下回分曉'),
  say('Flashback', '回憶殺'),
  say('Sleeve', '卡套俠'),
  say('Misprint', '錯版十三'),
  say('Monologue', '獨白齋'),
  say('Booster', '補充包'),
  say('Paradox', '矛盾寺'),
  say('Riffle', '切牌京介'),
  say('Filler', '墊檔之助'),
  say('Eclipse', '蝕月'),
  say('Sideboard', '備牌衛門'),
  say('Overkill', '鞭屍院'),
];

const outfits = (say: Say): string[] => [
  say('A school uniform with the sleeves torn off by destiny', '袖子被命運撕掉的制服'),
  say('A cape, worn over a slightly shorter cape', '披風外面再披一件披風'),
  say('A three-piece suit made entirely of zippers', '全部由拉鍊組成的三件式西裝'),
  say('A lab coat and one enormous gauntlet', '實驗袍，加上一隻巨大的鐵手套'),
  say('A scarf long enough to arrive a scene early', '長到會提早一幕登場的圍巾'),
  say('Ceremonial robes and light-up sneakers', '祭典長袍配發光球鞋'),
  say('A mask that hides nothing and fools everyone', '什麼都遮不住，卻騙過所有人的面具'),
  say('Shoulder pads with their own shoulder pads', '長了墊肩的墊肩'),
  say('A convenience store apron, worn like armor', '當成鎧甲穿的超商圍裙'),
  say('Black leather and a hand-knitted hat from Mom', '一身黑皮衣，配媽媽織的毛帽'),
];

const deckNames = (say: Say): string[] => [
  say('Clockwork Ducklings', '發條小鴨'),
  say('Abyssal Bakery', '深淵烘焙坊'),
  say('Dragons, Only Dragons', '全部都是龍'),
  say('Haunted Appliances', '鬧鬼家電'),
  say('Galactic Debt Collectors', '銀河討債公司'),
  say('Bubble Tea Knights', '珍奶騎士團'),
  say('Dinosaur Orchestra', '恐龍交響樂團'),
  say('Last Train Home', '末班車'),
  say('Vengeful Houseplants', '復仇盆栽'),
  say('Typhoon Holiday', '颱風假'),
];

const playstyles = (say: Say): string[] => [
  say('Loses horribly until the very last turn', '一路慘輸，直到最後一回合'),
  say('One turn, forty minutes long', '一個回合打四十分鐘'),
  say('Sets five cards face down and smirks', '覆蓋五張卡，然後冷笑'),
  say('Attacks first and reads the card later', '先攻擊，再看卡片寫什麼'),
  say('Fuses things that should stay apart', '把不該融合的東西融合在一起'),
  say('Wins with the rival’s own cards', '用對手的卡打贏對手'),
  say('Protects one useless favorite at any cost', '不計代價保護一張沒用的愛卡'),
  say('Stakes everything on coin flips', '把一切都賭在擲硬幣上'),
];

const duelDisks = (say: Say): string[] => [
  say('Unfolds for a full thirty seconds', '光是展開就要三十秒'),
  say('Carved from a meteorite, and still warm', '用隕石雕成，到現在還是溫的'),
  say('Cardboard, tape and belief', '紙箱、膠帶，還有信念'),
  say('Doubles as an electric guitar', '同時也是一把電吉他'),
  say('Whispers bad advice in a dead language', '會用失傳的語言小聲出餿主意'),
  say('A stolen prototype that beeps near ghosts', '偷來的原型機，靠近鬼就會嗶嗶叫'),
  say('Solid gold and far too heavy', '純金打造，重得要命'),
  say('A rental, three seasons overdue', '租來的，已經逾期三章'),
];

export function surpriseSheet(say: Say, random: () => number): ShadowsSheet {
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)] as T;
  return {
    name: pick(epithets(say)) + say(' ', '・') + pick(surnames(say)),
    number: pick([2, 3, 4, 5]),
    style: pick(styles),
    role: pick(roles),
    goal: pick(goals),
    outfit: pick(outfits(say)),
    decks: [{ name: pick(deckNames(say)), playstyle: pick(playstyles(say)) }],
    duelDisk: pick(duelDisks(say)),
    motorcycle: pick([false, false, true]),
  };
}
