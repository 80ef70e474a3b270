import { type Backdrop, backdropOf, type Place } from '@plot-armor/referee';
import { pick, seededBy } from '../seed';

/** Alternatives in English, where a plural counts too, and in Chinese. */
type Words = [english: string, chinese: string];

const mentions = (title: string, [english, chinese]: Words): boolean =>
  new RegExp(`\\b(${english})(e?s)?(?![a-z])|${chinese}`, 'i').test(title);

/** The first place that a title mentions wins, so "school" comes after the rooms of a school. */
// prettier-ignore
const placeWords: [Place, Words][] = [
  ['cafeteria', ['cafeteria|canteen|lunch|lunchroom|dinner|diner|restaurant|caf[eé]|kitchen|food court', '餐廳|食堂|午餐|晚餐|學餐|咖啡|廚房|福利社']],
  ['rooftop', ['roof|rooftop|balcony|terrace', '屋頂|頂樓|天台|天臺|陽台']],
  ['market', ['market|festival|stall|bazaar|carnival|fair|noodle', '夜市|市場|市集|祭典|廟會|攤|園遊會']],
  ['shop', ['shop|store|mall|arcade', '店|商場|超商|賣場']],
  ['boardroom', ['boardroom|board|office|corp|corporation|company|headquarters|hq|meeting|tower|penthouse|council', '會議|辦公|公司|總部|董事|集團|企業|大樓|學生會']],
  ['lab', ['lab|laboratory|experiment|factory|hospital|research|base|spaceship|virtual', '實驗|研究|工廠|醫院|基地|太空船|虛擬']],
  ['tomb', ['tomb|pyramid|crypt|ruin|dungeon|museum|pharaoh|cave|catacomb|grave|graveyard|castle', '墓|金字塔|遺跡|地牢|博物館|法老|洞|陵|城堡']],
  ['shrine', ['shrine|temple|dojo|monastery|blossom', '神社|寺|廟|神殿|道場|櫻花']],
  ['docks', ['dock|pier|harbou?r|port|warehouse|ship|ferry|wharf|boat', '碼頭|港|倉庫|船|渡輪']],
  ['beach', ['beach|island|sea|seaside|ocean|shore|coast|vacation|holiday', '海|沙灘|島|度假|暑假']],
  ['stadium', ['stadium|arena|tournament|final|semifinal|championship|colosseum|gym|regional|national', '體育|競技場|賽|會場|擂台|巨蛋']],
  ['highway', ['highway|expressway|freeway|motorway|road|chase|van|race|bridge|motorcycle', '公路|國道|高速|追逐|飛車|飆車|貨車|橋|機車']],
  ['forest', ['forest|wood|park|garden|mountain|camp|jungle|hill|trail', '森林|樹林|公園|花園|山|露營|叢林']],
  ['classroom', ['class|classroom|school|academy|homeroom|exam|detention|lesson|club|library', '教室|學校|學院|校園|課|考試|社團|放學|圖書館']],
  ['home', ['home|house|bedroom|room|apartment|dorm|mansion|sleepover', '家|房間|臥室|客廳|公寓|宿舍|豪宅']],
  ['street', ['street|alley|city|town|downtown|station|square|plaza|avenue', '街|巷|城|鎮|車站|廣場|路']],
  ['shadows', ['shadow|realm|void|abyss|underworld|hell|nightmare|dream|dimension|darkness', '暗影|黑暗|闇|領域|虛空|深淵|冥界|地獄|夢|次元|異界']],
];

const NIGHT: Words = [
  'night|midnight|tonight|evening|dusk|dark|moon|moonlight|moonlit|stars',
  '夜|晚|黃昏|月光|月下|星空|凌晨',
];

const DAY: Words = ['day|morning|noon|afternoon|dawn|sunrise', '早|晨|白天|中午|下午|黎明|日出'];

/** The place and the hour that a scene's title speaks of. A title that names neither gets some place in town at night. */
export function suggestedBackdrop(title: string): Backdrop {
  const named = placeWords.find(([, words]) => mentions(title, words))?.[0];
  const night = mentions(title, NIGHT) || !(named || mentions(title, DAY));
  return backdropOf(named ?? pick(seededBy(title), ['street', 'rooftop', 'stadium']), night);
}
