import { type CardKind, cardKinds } from '@plot-armor/referee';

// What people write in deck lists, in English and in both scripts of Chinese. None of it is ever shown.

export const columns = ['name', 'kind', 'copies', 'text', 'trigger'] as const;
export type Column = (typeof columns)[number];

const HEADERS: Record<Column, string> = {
  name: 'cardname name cardnames names card title cardtitle monstername creaturename 卡名 卡片名稱 卡牌名稱 名稱 名字 卡片名称 卡牌名称 名称 卡片 卡牌',
  kind: 'kind cardkind cardtype type category 種類 卡片種類 卡牌種類 卡種 類型 卡片類型 卡牌類型 類別 种类 卡种 类型 类别',
  copies:
    'copies numberofcopies noofcopies quantity qty count amount copy 張數 數量 份數 枚數 张数 数量 份数',
  text: 'text cardtext effect effects rulestext rules ability description desc 效果 卡片效果 效果文字 卡片文字 內文 文字 內容 敘述 描述 說明 说明 内容 叙述',
  trigger:
    'trigger triggers traptrigger triggercondition condition 觸發條件 發動條件 觸發 條件 触发条件 发动条件 触发 条件',
};

const KINDS: Record<CardKind, RegExp> = {
  creature:
    /^(normal|effect|fusion|ritual|通常|效果|融合|儀式)?(creature|monster|生物|怪獸|怪兽|怪物)s?(cards?|卡|牌)?$/,
  spell:
    /^(normal|continuous|quickplay|field|equip|通常|永續|速攻|場地|裝備)?(spell|magic|instant|sorcery|魔法|法術|法术|咒語|咒语)s?(cards?|卡|牌)?$/,
  trap: /^(normal|continuous|counter|通常|永續|反擊)?(trap|陷阱)s?(cards?|卡|牌)?$/,
};

const SECTION =
  /^((main|extra|side)(deck|board)?|sb|deck|decklist|cards?|(card)?name|(主|額外|副|備用)?(牌組|卡組|卡组)|備牌|卡名|名稱|魔法?陷阱?卡?)$/;
const AND = /[/&+,、・和與与及或]|\b(?:and|or)\b/i;
const TOTAL = /^((grand|sub)?total(cards)?|sum|(合|總|总|小|共)(計|计)|總數|总数)$/;

const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The whole text, then each language of one such as "Kind 種類". */
function readings(text: string): string[] {
  if (text.length > 60) return [];
  const whole = bare(text);
  const halves = /^([a-z]+)(\p{sc=Han}+)$|^(\p{sc=Han}+)([a-z]+)$/u.exec(whole)?.slice(1) ?? [];
  const withoutNote = bare(text.replace(/[(（].*[)）]/, ''));
  return [whole, withoutNote, ...halves.filter(Boolean)];
}

const headers = new Map(
  columns.flatMap((column) => HEADERS[column].split(' ').map((word) => [word, column] as const)),
);

export function headerOf(cell: string): Column | undefined {
  return readings(cell).flatMap((word) => headers.get(word) ?? [])[0];
}

export function kindOf(cell: string): CardKind | null {
  return readings(cell).flatMap((word) => cardKinds.filter((kind) => KINDS[kind].test(word)))[0] ?? null;
}

/** The kind in a cell that is known to hold one, by its main word: "Ritual Spell", "Creature — Elk" or "同步怪獸". */
export function mainKindOf(cell: string): CardKind | null {
  if (cell.length > 60) return null;
  const [main = ''] = cell.split(/\s+-\s+|[–—－]/);
  const words = main.split(/[^\p{L}]+/u).map((word) => word.replace(/^\p{sc=Han}+?(?=..[卡牌]?$)/u, ''));
  const [kind = null, other] = new Set(words.flatMap((word) => kindOf(word) ?? []));
  return kindOf(cell) ?? (other || headingOf(main) === 'section' ? null : kind);
}

/** The kind that a line such as "Ritual Spells (2)" would announce, if it is a heading and not a card's name. */
export function longHeadingKind(line: string): CardKind | null {
  if (line.length > 60) return null;
  const rest = line
    .normalize('NFKC')
    .replace(SET_OFF_COUNT, '')
    .replace(/[^\p{L}]+$/u, '');
  const isPlural = /^\P{N}*(s|\p{sc=Han})$/iu.test(rest) && rest.split(/\s+/).length <= 4;
  return isPlural
    ? mainKindOf(
        rest
          .replace(/\s+cards$/i, '')
          .split(/\s+/)
          .at(-1)!,
      )
    : null;
}

/** Collection tools head a card's state of wear "Condition", which is also a word for a trigger. */
export const mayHeadWear = (header: string): boolean => bare(header) === 'condition';

export const isWear = (cell: string): boolean =>
  /^(nm|m|mt|ex|gd|sp|lp|mp|hp|pl|po|dmg|(near)?mint|excellent|good|poor|damaged|\w*played)(foil)?$/.test(
    bare(cell),
  );

/** Such as "Spell/Trap", which leaves each card's kind open. */
export function namesSeveralKinds(text: string): boolean {
  const parts = text.normalize('NFKC').replace(/\d/g, '').split(AND).filter(bare);
  return parts.length > 1 && parts.every(kindOf);
}

const SET_OFF_COUNT = /[([]\s*\d+[^)\]]*[)\]]|[:=-]\s*\d+\s*(cards?)?$|\d+\s*[張张枚]/i;

/** What a line such as "Monsters (12)", "## Spells:" or "Side deck" announces. */
export function headingOf(line: string): CardKind | 'section' | 'total' | null {
  if (line.length > 60) return null;
  const rest = line.normalize('NFKC').replace(SET_OFF_COUNT, '');
  const word = bare(rest.replace(/[x×]?\s*\d+/i, ''));
  if (TOTAL.test(word)) return 'total';
  if (namesSeveralKinds(rest)) return 'section';
  // "Traps 4" and "陷阱 4" are headings, but "Trap 4" may be a card.
  if (/\d/.test(rest) && !/(s|deck)$/.test(word) && !/\p{sc=Han}\W+\d+$/u.test(rest)) return null;
  return kindOf(word) ?? (SECTION.test(word) ? 'section' : null);
}

/** The digits of "3", "３", "x3", "3.0", "3張" or "三". Null for anything else. */
export function countOf(cell: string): string | null {
  const text = cell.normalize('NFKC').replace(/\s/g, '');
  const [, count] =
    /^[x×*]?(\d+|[一二兩两三四五])(?:[.,]00?)?(?:e\+0+)?(?:[x×張张枚份]|cop(?:y|ies))?$/i.exec(text) ?? [];
  if (!count) return null;
  return String(/\d/.test(count) ? Number(count) : '一二三四五'.indexOf(count.replace(/[兩两]/, '二')) + 1);
}
