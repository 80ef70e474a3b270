import { describe, expect, test } from 'vitest';
import { readDeckFile, readDeckList } from './deck-list';

const brief = (text) =>
  readDeckList(text).rows.map((row) => `${row.copies}|${row.name}|${row.kind}${row.doubt ? '?' : ''}`);

function faultOf(text) {
  try {
    return readDeckList(text);
  } catch (error) {
    return error.fault;
  }
}

describe('cells', () => {
  const cards = [
    { name: 'Café Golem', kind: 'creature', copies: '3', text: 'Slow, but sure', trigger: '' },
    { name: '7 Lanterns', kind: 'spell', copies: '1', text: '', trigger: '' },
    { name: '鏡之門', kind: 'trap', copies: '2', text: 'Say "no"\ntwice', trigger: 'They attack' },
  ];
  const header = 'Name,Kind,Copies,Text,Trigger';
  const body =
    'Café Golem,Creature,3,"Slow, but sure",\n7 Lanterns,Spell,1,,\n鏡之門,Trap,2,"Say ""no""\ntwice",They attack\n';
  const csv = `${header}\n${body}`;
  const separated = (text, by) => text.replace(/,(?! )/g, by);

  test.each([
    ['commas', csv],
    ['semicolons', separated(csv, ';')],
    ['full-width commas', separated(csv, '，')],
    ['full-width commas and no header', separated(body, '，')],
    ['full-width semicolons', separated(csv, '；')],
    ['tabs', separated(csv, '\t')],
    ['tabs and no header', separated(body, '\t')],
    ['commas and no header', body],
    ['a byte-order mark and CRLF', `\uFEFF${csv.replaceAll('\n', '\r\n')}`],
    ['a Markdown fence', `\`\`\`csv\n${csv}\`\`\`\n`],
    ['a name wrapped in its cell', csv.replace('Café Golem', '"Café \nGolem"')],
    ['a count in scientific format', csv.replace(',3,', ',3.00E+00,')],
    ['CR alone', csv.replaceAll('\n', '\r')],
    ['a title and empty rows', `My deck, second try,,,\n,,,,\n\n${header}\n\n${body},,,,\n`],
    ["Excel's separator line", `sep=;\n${separated(csv, ';')}`],
    ['spaces after the commas', csv.replace(/,(?! )/g, ', ')],
    ['a total and a repeated header', `${csv}${header}\nTotal,,6,,\n`],
    [
      'Chinese headers and kinds',
      `卡名,種類,張數,效果,觸發條件\n${body.replace('Creature', '怪獸卡').replace('Spell', '魔法').replace('Trap', '陷阱')}`,
    ],
    ['headers in two languages', `Name 名稱,種類 (Kind),Qty.,Card text,TRIGGER\n${body}`],
    ['Monster and Magic', csv.replace('Creature', 'Effect Monster').replace('Spell', 'MAGIC')],
    [
      'counts as people write them',
      csv.replace(',3,', ',3.0,').replace(',1,', ',,').replace(',2,', ',ｘ２,'),
    ],
    [
      'other columns in another order',
      ',QTY,Rarity,trigger,TYPE,effect,card name\n,3,R,,monster,"Slow, but sure",Café Golem\n,1,N,,spell,,7 Lanterns\n,2,UR,They attack,trap,"Say ""no""\ntwice",鏡之門',
    ],
  ])('with %s', (_, text) => {
    expect(readDeckList(text).rows.map(({ line, ...row }) => row)).toEqual(cards);
  });

  test('lines count as in an editor, and nothing is left out in silence', () => {
    const list = readDeckList('My deck\n\nName,Text,ATK\nA,"one\ntwo",100\nB,,200\nTotal,,300');
    expect(list.rows.map(({ line }) => line)).toEqual([4, 6]);
    expect(list.skipped).toEqual([
      { line: 1, text: 'My deck' },
      { line: 7, text: 'Total · 300' },
    ]);
    expect(list.ignoredColumns).toEqual(['ATK']);
  });

  test.each([
    ['Name\tQty\nMonsters (2)\t\nOwl\t2\nTraps\t\nPit\t1', ['2|Owl|creature', '1|Pit|trap']],
    ['Name\tKind\n"Lucky" Coin\tSpell\nOwl\tCreature', ['1|"Lucky" Coin|spell', '1|Owl|creature']],
    ['Name,Qty\nCard 1,2\nTrap 2,1', ['2|Card 1|null', '1|Trap 2|null']],
    ['3\tOwl\n1\tPit', ['3|Owl|null', '1|Pit|null']],
    ['| Name | Kind |\n|---|---|\n| Owl | Creature |', ['1|Owl|creature']],
    ['卡名，種類，張數\n青鴞，怪獸，3\n鏡之門,陷阱,2', ['3|青鴞|creature', '2|鏡之門|trap']],
    ['卡名,種類\n青鴞，夜之王,怪獸\n鏡之門，陷阱', ['1|青鴞，夜之王|creature', '1|鏡之門|trap']],
    [
      'Birds\nMonsters (4),Spells,Traps\n3x Owl,Gust,Pit x2\nHeron,,Net',
      ['3|Owl|creature', '1|Heron|creature', '1|Gust|spell', '2|Pit|trap', '1|Net|trap'],
    ],
    ['怪獸\t張數\t魔法\t張數\n青鴞\t3\t疾風\t2', ['3|青鴞|creature', '2|疾風|spell']],
    ['Qty,Monsters,Qty,Spells/Traps\n3,Owl,2,Pit', ['3|Owl|creature', '2|Pit|null']],
    ['Trap,Spell,2\nOwl,Creature,1', ['2|Trap|spell', '1|Owl|creature']],
    ['3x Clockwork Heron, Monster', ['3|Clockwork Heron|creature']],
    ['- Owl x3, Monster\n- **Gust** ×2, Spell', ['3|Owl|creature', '2|Gust|spell']],
    ['3 Owl; Monster\n2 Gust; Spell', ['3|Owl|creature', '2|Gust|spell']],
    ['Name,Kind\n3x Owl,Monster\n7 Lanterns,Spell', ['3|Owl|creature', '1|7 Lanterns|spell?']],
    ['Name,Copies\n3x Owl,\n3x Pit,2', ['3|Owl|null', '2|3x Pit|null']],
    [
      'Monsters,Qty,Spells,Qty\nOwl,n/a,Gust,2\nElm,1,,',
      ['n/a|Owl|creature', '1|Elm|creature', '2|Gust|spell'],
    ],
    ['Name,No. of copies\nOwl,3', ['3|Owl|null']],
    ['| Name | Qty |\n|---|---|\n| **Owl** | **3** |', ['3|Owl|null']],
    ['My deck\nName;Qty\nOwl, the Wise;2', ['2|Owl, the Wise|null']],
    ['Monsters\nOwl,3\nHeron,2\nSpells\nGust,2', ['3|Owl|creature', '2|Heron|creature', '2|Gust|spell']],
    ['青鴞，怪獸，3\n鏡之門,陷阱,2', ['3|青鴞|creature', '2|鏡之門|trap']],
    ['Name,Kind,Text\nOwl,Creature,Hoots, twice', ['1|Owl|creature?']],
    [
      'Name,Type\nOwl,Sky Monster\nElk,Legendary Creature — Elk\nZap,Instant\nRite,Ritual Spell\n鴞,天空怪獸卡',
      ['1|Owl|creature', '1|Elk|creature', '1|Zap|spell', '1|Rite|spell', '1|鴞|creature'],
    ],
    ['Name,Type\nPit,Trap Monster\nImp,Spellcaster\n巫,魔法師', ['1|Pit|null', '1|Imp|null', '1|巫|null']],
    ['Bear Trap,Sky Monster,2\nPit Trap,Ritual Spell,1', ['2|Bear Trap|creature', '1|Pit Trap|spell']],
    ['Monster name,Flavor\nOwl,"Hoots, loudly"\nFox,"Runs\nfast"', ['1|Owl|null', '1|Fox|null']],
    ['Name,Kind,Copies\nOwl,Bird,1.5', ['1.5|Owl|null']],
    ['Name\n"Owl, the Wise"\nPit', ['1|Owl, the Wise|null', '1|Pit|null']],
  ])('%j', (text, rows) => expect(brief(text)).toEqual(rows));
});

describe('columns', () => {
  const rolesOf = ({ layout }) => layout.columns.map(({ role }) => role ?? '-').join(' ');

  test.each([
    ['Name,ATK,Qty\nOwl,1200,3', 'name - copies', undefined],
    ['Owl\tMonster\t1200\t3\tFlies', 'name kind - copies text', undefined],
    ['1\tOwl\tMonster\t3', '- name kind copies', 'copies'],
    ['1\tOwl\tMonster\t3\n2\tGust\tSpell\t1', '- name kind copies', 'copies'],
    ['1.\tOwl\tMonster\t3\n2.\tGust\tSpell\t1', '- name kind copies', undefined],
    ['1\tOwl\tMonster\n2\tGust\tSpell', 'copies name kind', 'copies'],
    ['Name,How many\nOwl,3', 'name -', 'copies'],
    ['Name,Copies,copies\nOwl,1,2', 'name copies -', 'copies'],
    ['Name,Type,Kind\nOwl,Winged,Creature', 'name kind -', 'kind'],
    ['Deck\nWhat,Kind,Copies\nOwl,Creature,1', '- kind copies', 'name'],
    ['Name,Kind,Qty,Condition\nGate,Trap,1,NM', 'name kind copies -', 'trigger'],
    ['Name,Kind,Condition\nGate,Trap,They attack', 'name kind trigger', 'trigger'],
    ['Name,Condition,Trigger\nGate,Near Mint,They attack', 'name - trigger', undefined],
    ['Beast,Flavor\nOwl,"Hoots, loudly"\nFox,Runs', 'name text', 'name'],
    ['Monsters,Qty,Spells,Notes\nOwl,3,Gust,Hm', 'list copies list -', undefined],
  ])('%j is taken for %j, with a question about %s', (text, roles, question) => {
    const list = readDeckList(text);
    expect([rolesOf(list), list.layout.question]).toEqual([roles, question]);
  });

  test("the person's choice replaces the guess, and settles the question", () => {
    const list = readDeckList('Name,Type,Kind,How many\nOwl,Winged,Creature,3', [
      'name',
      'text',
      'kind',
      'copies',
    ]);
    expect(list.rows).toMatchObject([{ name: 'Owl', text: 'Winged', kind: 'creature', copies: '3' }]);
    expect(list.layout.question).toBeUndefined();
    expect(list.layout.columns[3]).toEqual({ header: 'How many', samples: ['3'], role: 'copies' });
  });

  test('a choice with no names is asked about, and a chosen list takes no kind from its neighbour', () => {
    expect(readDeckList('Name,Qty\nOwl,3', [null, 'copies']).layout.question).toBe('name');
    const { rows } = readDeckList('Monsters,Spells,Maybe\nOwl,Gust,Elm', ['list', null, 'list']);
    expect(rows.map(({ name, kind }) => [name, kind])).toEqual([
      ['Owl', 'creature'],
      ['Elm', null],
    ]);
  });
});

describe('typed lists', () => {
  test.each([
    ...[
      '3x Owl',
      '3 Owl',
      'Owl x3',
      'Owl ×3',
      'Owl×3',
      '3 x Owl',
      '3X Owl',
      '３ｘ　Owl',
      'Owl X3',
      'Owl (3)',
      'Owl *3',
      'Owl - x3',
      'Owl: x3',
      '3x - Owl',
    ],
    ...[
      'x3 Owl',
      ...['**Owl** x3', '**Owl**x3', '**3x Owl**', '3x *Owl*', '_Owl_ x3', '`Owl` x3', '3x [[Owl]]'],
      ...['3 [Owl](https://example.com/owl)', '- [ ] 3x Owl', '> 3x Owl', '3x Owl\n~~2x Pit~~'],
      ...[
        '3 Owl (ABC) 31',
        '3x Owl [M21] 31a *F*',
        '3x Owl (abc) 5 [Ramp]',
        '3 [ABC:31] Owl',
        '3 Owl (PLST) AB1-12',
        'SB: 3 Owl',
        'Sideboard: 3 Owl (ABC) 4',
        '備牌：Owl x3',
      ],
      '- 3x Owl',
      '1. Owl x3',
      'Owl 3張',
      '3張Owl',
      'Owl\nowl\n\nOwl',
      '2x Owl\nOwl',
      '3\u00a0Owl',
    ],
  ])('%j is three owls', (text) => expect(brief(text)).toEqual(['3|Owl|null']));

  test.each([
    ['Monsters (12)', 'creature'],
    ['12 Monsters', 'creature'],
    ['## Creature cards', 'creature'],
    ['【怪獸】１２張', 'creature'],
    ['Spells:', 'spell'],
    ['== MAGIC ==', 'spell'],
    ['魔法卡（3）：', 'spell'],
    ['陷阱', 'trap'],
    ['Traps: 4', 'trap'],
    ['陷阱 4', 'trap'],
    ['Trap [4]', 'trap'],
  ])('under %j, cards are of the kind %s', (heading, kind) => {
    expect(brief(`${heading}\n2x Owl, the Wise`)).toEqual([`2|Owl, the Wise|${kind}`]);
  });

  test.each([
    ['2x 7 Lanterns', '2|7 Lanterns|null'],
    ['7 Lanterns x2', '2|7 Lanterns|null'],
    ['2 Xeno Owl', '2|Xeno Owl|null'],
    ['青鴞x2', '2|青鴞|null'],
    ['5x Owl', '5|Owl|null'],
    ['2x Pit (Trap)', '2|Pit|trap'],
    ['Trap: Pit x2', '2|Pit|trap'],
    ['Trap 1 x2', '2|Trap 1|null'],
    ['2 Card 1', '2|Card 1|null'],
    ['Magic 8', '1|Magic 8|null'],
    ['2x Trap', '2|Trap|null'],
    ...['Unit 39: Dawn', '7th Gate', 'Vortex3', 'Trap Door', '1,000 Pins', '=1+1'].map((name) => [
      name,
      `1|${name}|null`,
    ]),
  ])('%j keeps its name', (text, row) => expect(brief(text)).toEqual([row]));

  test.each([
    ['3 Owl\n7 Lanterns', { name: 'Lanterns', copies: '7' }],
    ['Owl\nPit\n3 Wishes', { name: 'Wishes', copies: '3' }],
    ['3隻小豬', { name: '隻小豬', copies: '3' }],
    ['Golem Mark 2', { name: 'Golem Mark', copies: '2' }],
    ['Unit X99', { name: 'Unit', copies: '99' }],
  ])('the last line of %j is asked about', (text, other) => {
    const { rows } = readDeckList(text);
    expect(rows.pop()).toMatchObject({
      name: text.split('\n').pop(),
      copies: '1',
      doubt: { about: 'count', ...other },
    });
    expect(rows.filter(({ doubt }) => doubt)).toEqual([]);
  });

  test.each([
    ['2x Owl\n2x Pit\nMega Man X2', ['2|Owl|null', '2|Pit|null', '1|Mega Man X2|null?']],
    ['2x Owl\nMega Man X2\nMega Man X3', ['2|Owl|null', '1|Mega Man X2|null?', '1|Mega Man X3|null?']],
    ['Owl x2\nPit x2\n3 Wishes', ['2|Owl|null', '2|Pit|null', '1|3 Wishes|null?']],
    [
      '3x Owl, Monster\n2x Pit\nGust - Spell\nElm',
      ['3|Owl|creature', '2|Pit|null', '1|Gust|spell', '1|Elm|null'],
    ],
    ['Monsters\n2 Owl\nSB: 2 Heron', ['2|Owl|creature', '2|Heron|null']],
    ['2x Owl (ABC)\n2x Pit LOB-001', ['2|Owl (ABC)|null?', '2|Pit LOB-001|null?']],
    ['2x snake_case_owl\n2x M*A*S*H', ['2|snake_case_owl|null', '2|M*A*S*H|null']],
    ['2 [ABC] Owl\n2 Pit [ABC]', ['2|[ABC] Owl|null?', '2|Pit [ABC]|null?']],
    ['Spells\n2x Gust\nSky Monsters\n1x Owl', ['2|Gust|spell', '1|Owl|creature']],
    ['Spells\nGust\n## Sky Monsters (1)\nOwl', ['1|Gust|spell', '1|Owl|creature']],
    ['魔法\n疾風x2\n天空怪獸\n青鴞x1', ['2|疾風|spell', '1|青鴞|creature']],
    ['Spells\nLittle Monsters\nGust', ['1|Little Monsters|spell?', '1|Gust|null']],
    ['Spells\n1 Gust\nLands\n4 Bog', ['1|Gust|spell', '1|Lands|spell?', '4|Bog|null']],
    [
      'Spells\n2x Little Monsters\nBear Trap\n2x Gust',
      ['2|Little Monsters|spell', '1|Bear Trap|spell', '2|Gust|spell'],
    ],
    ['Owl X2\nPit X3', ['2|Owl|null', '3|Pit|null']],
    ['2x Mega Man X2', ['2|Mega Man X2|null']],
    ['Monsters: Owl x3, Heron x2', ['3|Owl|creature', '2|Heron|creature']],
    ['怪獸：青鴞x3、蒼鷺x2', ['3|青鴞|creature', '2|蒼鷺|creature']],
    ['3x Owl; 2x Pit (Trap)', ['3|Owl|null', '2|Pit|trap']],
    ['Monsters\nSpells/Traps: Gust x1, Pit x2', ['1|Gust|null', '2|Pit|null']],
    ['Night birds\n  3x Owl\n  Heron', ['1|Night birds|null', '3|Owl|null', '1|Heron|null']],
    ['3x Owl\n  Heron\n  2x Pit', ['3|Owl|null', '1|Heron|null', '2|Pit|null']],
    ['Monsters\n3x Owl\nTraps\n  Pit', ['3|Owl|creature', '1|Pit|trap']],
  ])('%j', (text, rows) => expect(brief(text)).toEqual(rows));

  test.each([
    'Spell/Trap',
    'Spells & Traps (12)',
    'Spell and Trap Cards',
    'Spells, Traps',
    '魔法／陷阱',
    '魔陷',
  ])('under %j, the kind is left to choose', (heading) =>
    expect(brief(`Monsters\n3x Owl\n${heading}\n2x Pit`)).toEqual(['3|Owl|creature', '2|Pit|null']),
  );

  test.each([
    ['3x Owl\n  Flies at night.\n\t- Draw 2', { text: 'Flies at night.\nDraw 2' }],
    ['3 Owl\n  Effect: ATK x2\n  觸發：被攻擊時', { text: 'ATK x2', trigger: '被攻擊時' }],
    ['Owl x3 - flies at night', { text: 'flies at night' }],
    ['Owl\n2x Owl\n  Flies', { text: 'Flies' }],
  ])('%j is one card with its text', (text, fields) => {
    expect(readDeckList(text).rows).toEqual([
      { line: 1, name: 'Owl', kind: null, copies: '3', trigger: '', ...fields },
    ]);
  });

  test.each([
    ...[
      '3x Owl - flies at night',
      '3x Owl—flies at night',
      'Owl: flies at night',
      '3 Owl (flies at night)',
    ].map((text) => [text, { about: 'text', name: 'Owl', text: 'flies at night' }]),
    ...['Monsters: Owl, Heron', 'Owl x3, Heron', 'Owl x3 Heron x2', '3 Owl, 2 Heron', '青鴞、蒼鷺'].map(
      (text) => [text, { about: 'several' }],
    ),
    ...['Owl\n  Flies', '3x Owl\n  2 damage to all', '3x Owl\nEffect: Flies'].map((text) => [
      text,
      { about: 'above' },
    ]),
  ])('%j raises the question %j', (text, doubt) =>
    expect(readDeckList(text).rows.pop().doubt).toEqual(doubt),
  );

  test('a title, a total and a side deck are not cards, and a side deck has no kind', () => {
    const text = 'Night birds\n\nMonsters\n2 Owl\nSide deck (1)\n1 Pit\nTotal: 3';
    expect(brief(text)).toEqual(['2|Owl|creature', '1|Pit|null']);
    expect(readDeckList(text).skipped.map(({ line }) => line)).toEqual([1, 5, 7]);
  });
});

test.each([
  [' \n', { code: 'file_empty' }],
  ['Monsters,Qty,Spells,Qty\n', { code: 'file_empty' }],
  ['Name,Kind\n', { code: 'file_empty' }],
  ['#created by someone\n#main\n12345678\n12345678\n#extra\n!side\n', { code: 'file_is_ydk' }],
  ['12345678\r\n87654321', { code: 'file_is_ydk' }],
  ['Name,Kind\nOwl,Creature\nPit,"Tr', { code: 'file_open_quote', line: 3 }],
  ['{ "format": "plot-armor-character" }', { code: 'file_is_character' }],
])('%j is refused', (text, fault) => expect(faultOf(text)).toEqual(fault));

test('a list past the limits is refused', () => {
  expect(faultOf('a\n'.repeat(400_000))).toEqual({ code: 'file_too_long', most: 300 });
  expect(faultOf('a'.repeat(1_000_001))).toEqual({ code: 'file_too_large', megabytes: 1 });
  expect(faultOf(Array.from({ length: 301 }, (_, n) => `Card${n}a`).join('\n'))).toEqual({
    code: 'file_too_long',
    most: 300,
  });
});

test.each([
  ['big5.csv', Buffer.from('a564a6572cbad8c3fe', 'hex'), 'file_not_utf8'],
  ['windows.csv', Buffer.from('Café,Spell', 'latin1'), 'file_not_utf8'],
  ['unicode.txt', Buffer.from('\uFEFFOwl', 'utf16le'), 'file_not_utf8'],
  ['deck.xlsx', Buffer.from('PK'), 'file_is_workbook'],
])('%s is refused, not garbled', async (name, bytes, code) => {
  await expect(readDeckFile(new File([bytes], name))).rejects.toMatchObject({ fault: { code } });
});
