// A Korean particle takes one form after a consonant and another after a vowel.

/** By the pair as a translation writes it. */
const FORMS: Record<string, [afterConsonant: string, afterVowel: string]> = {
  '이(가)': ['이', '가'],
  '은(는)': ['은', '는'],
  '을(를)': ['을', '를'],
  '과(와)': ['과', '와'],
  '(으)로': ['으로', '로'],
};
export const PARTICLE_PAIRS = Object.keys(FORMS);

/** How each digit is read. Any number that ends in 0 ends in a consonant other than ㄹ, as 영 does. */
const DIGITS = '영일이삼사오육칠팔구';
/** Unicode orders the syllables so that their final sound repeats every 28, beginning with none. */
const FIRST_SYLLABLE = 0xac00;
const FINAL_SOUNDS = 28;
const FINAL_RIEUL = 8;

/** After a word whose sound cannot be told, the pair stays, as is usual in Korean software. */
export function particleAfter(word: string, pair: string): string {
  const last = word.slice(-1).replace(/\d/, (digit) => DIGITS[Number(digit)]!);
  const forms = FORMS[pair];
  if (!forms || !/[가-힣]/.test(last)) {
    return pair;
  }
  const finalSound = (last.charCodeAt(0) - FIRST_SYLLABLE) % FINAL_SOUNDS;
  const isLikeVowel = finalSound === 0 || (finalSound === FINAL_RIEUL && pair === '(으)로');
  return forms[isLikeVowel ? 1 : 0];
}
