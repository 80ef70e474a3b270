// Words that say how someone looks. They are matched in every language at once, as a table may mix them.
import type { Look } from '@plot-armor/referee';

type Hints = [english: string, chinese: string, look: Look][];

/** Words in a name. A character that was stored with no look is drawn by these, so they never change. */
// prettier-ignore
export const titles: Hints = [
  ['mr|sir|lord|baron|count|uncle|dad|father', '先生|男爵|伯爵|叔|爸', { age: 'adult', hair: 'short', mark: 'moustache', outfit: 'suit' }],
  ['mrs|ms|madame?|lady|aunt|auntie|mom|mum|mother', '夫人|女士|阿姨|媽', { age: 'adult', hair: 'long', eyes: 'lashes', mouth: 'lipstick', mark: 'none' }],
  ['miss|girl|sister', '小姐|少女|姊|妹', { hair: 'pigtails', eyes: 'lashes' }],
  ['kid|little|baby', '小孩|小鬼|寶寶', { age: 'child', face: 'round' }],
  ['grandpa|grandfather|old man|elder', '爺|阿公|長老', { age: 'old', hair: 'balding', hairColor: 'white', streak: 'none', mark: 'beard', outfit: 'robe' }],
  ['granny|grandma|grandmother|nana', '奶奶|婆婆|阿嬤', { age: 'old', hair: 'bun', hairColor: 'white', streak: 'none', mark: 'blush', outfit: 'cardigan', hat: 'none', eyewear: 'roundGlasses' }],
  ['doctor|dr|professor|prof', '博士|教授|醫生', { age: 'adult', outfit: 'labCoat', eyewear: 'glasses' }],
  ['officer|captain|deputy|guard|sergeant', '警|隊長|船長|守衛', { age: 'adult', outfit: 'uniform', outfitColor: 'navy', hat: 'peakedCap' }],
  ['chairman|director|president|boss|principal', '會長|董事|總監|校長', { age: 'adult', outfit: 'suit' }],
  ['chef|cook|clerk|shopkeeper|waiter', '廚|店員|老闆', { outfit: 'apron' }],
  ['king|queen|prince|princess|emperor|empress', '國王|女王|王子|公主|皇', { outfit: 'cape', hat: 'crown' }],
  ['pharaoh', '法老', { outfit: 'robe', hat: 'headdress', trimColor: 'blue' }],
  ['witch|wizard|mage', '巫|法師|魔女', { outfit: 'cape', hat: 'witchHat', holding: 'staff' }],
  ['knight', '騎士', { outfit: 'armor', holding: 'sword' }],
  ['saint|angel', '聖|天使', { hat: 'halo', extra: 'wings' }],
  ['dj', 'dj', { hat: 'headphones' }],
  ['masked|stranger', '面具|蒙面', { eyewear: 'mask' }],
  ['ghost|spirit|phantom', '幽靈|亡靈|幻影', { kind: 'spirit' }],
  ['robot|bot|android|chrome', '機器|機械', { kind: 'robot' }],
  ['demon|devil', '惡魔|魔王', { kind: 'demon' }],
  ['goblin', '哥布林', { kind: 'goblin' }],
  ['skeleton', '骷髏', { kind: 'skeleton' }],
  ['cat|kitten', '貓', { kind: 'cat' }],
  ['fox', '狐', { kind: 'fox', hairColor: 'orange' }],
  ['bear', '熊', { kind: 'bear', hairColor: 'brown' }],
  ['raccoons?', '浣熊', { kind: 'raccoons' }],
];

/** Words in a shtick or an outfit. They only suggest a look to store, so they may change. */
// prettier-ignore
export const descriptions: Hints = [
  ['student|school', '學校|制服', { age: 'teen', outfit: 'uniform' }],
  ['heir|fortune', '繼承|財產', { outfit: 'coat', mouth: 'smirk', holding: 'money' }],
  ['puppet', '手偶|布偶', { holding: 'puppet' }],
  ['disguise', '變裝|偽裝', { age: 'adult', eyewear: 'shades', mark: 'moustache' }],
  ['eight years', '八歲', { age: 'child', mouth: 'flat', eyes: 'sleepy', mark: 'none' }],
  ['next tuesday', '下週二|下星期二', { eyewear: 'visor' }],
  ['snack', '零食|點心', { holding: 'noodles' }],
  ['narrates', '旁白', { holding: 'microphone' }],
  ['apologizes', '道歉', { mark: 'blush', mouth: 'smile' }],
  ['rival', '對手|宿敵', { eyes: 'sharp', mouth: 'smirk' }],
  ['window', '窗', { mark: 'plaster', hat: 'goggles' }],
  ['card shop|apron', '卡片店|圍裙', { outfit: 'apron', holding: 'cards' }],
  ['cape', '披風|斗篷', { outfit: 'cape' }],
  ['suit', '西裝', { outfit: 'suit' }],
  ['lab coat', '實驗|白袍', { outfit: 'labCoat' }],
  ['scarf', '圍巾', { extra: 'scarf' }],
  ['robes?', '長袍|祭袍|禮袍', { outfit: 'robe' }],
  ['mask', '面具', { eyewear: 'mask' }],
  ['shoulder pads', '墊肩|護肩', { outfit: 'armor' }],
  ['leather', '皮衣', { outfit: 'jacket', outfitColor: 'black' }],
  ['knitted hat', '毛帽|毛線帽', { hat: 'beanie' }],
];

/** Where two hints disagree, the later one wins. */
export function hintsIn(text: string, hints: Hints): Look {
  return hints
    .filter(([english, chinese]) => new RegExp(`\\b(${english})\\b|${chinese}`, 'i').test(text))
    .reduce<Look>((all, [, , look]) => ({ ...all, ...look }), {});
}
