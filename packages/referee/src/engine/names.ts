/** Cyrillic and Greek letters, each followed by the Latin one that it cannot be told from. */
const LOOKALIKES =
  'аa еe оo рp сc уy хx іi јj ѕs АA ВB ЕE КK МM НH ОO РP СC ТT ХX ЈJ ІI ЅS οo ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX';
const latinFor = new Map(LOOKALIKES.split(' ').map(([letter, latin]) => [letter, latin]));

/** Two names that look the same have the same key, whatever their spacing, width or invisible characters. */
export function nameKey(name: string): string {
  return name
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFKC')
    .replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, (letter) => latinFor.get(letter) ?? letter)
    .replace(/[\s\p{Cc}\u2800]+/gu, ' ')
    .trim();
}
