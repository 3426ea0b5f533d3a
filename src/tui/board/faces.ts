// What a card's face looks like at each size. Pictures are rows of pixels, two to a cell.
import { rankLabel, suitLabel } from '../../notation/cards.js';
import { type Card, type Suit, suitOf } from '../../rules/cards.js';
import type { Size } from '../../terminal/terminal.js';
import { type Look, painted, type Style } from '../theme/look.js';

/** `i` is the suit's ink and `.` the paper. The other letters are the court colours. */
const RANK_PICTURES: Readonly<Record<string, string>> = {
  A: '.iii. ii.ii ii.ii iiiii ii.ii ii.ii ii.ii',
  2: '.iii. ii.ii ...ii ..ii. .ii.. ii... iiiii',
  3: 'iiii. ...ii ...ii .iii. ...ii ...ii iiii.',
  4: 'ii.ii ii.ii ii.ii iiiii ...ii ...ii ...ii',
  5: 'iiiii ii... iiii. ...ii ...ii ii.ii .iii.',
  6: '.iii. ii... ii... iiii. ii.ii ii.ii .iii.',
  7: 'iiiii ...ii ...ii ..ii. .ii.. .ii.. .ii..',
  8: '.iii. ii.ii ii.ii .iii. ii.ii ii.ii .iii.',
  9: '.iii. ii.ii ii.ii .iiii ...ii ...ii .iii.',
  10: '.i..ii. ii.i..i .i.i..i .i.i..i .i.i..i .i.i..i .i..ii.',
};

const SUIT_PICTURES: Readonly<Record<Suit, string>> = {
  S: '...i... ..iii.. .iiiii. iiiiiii iiiiiii ...i... ..iii..',
  H: '.ii.ii. iiiiiii iiiiiii iiiiiii .iiiii. ..iii.. ...i...',
  D: '...i... ..iii.. .iiiii. iiiiiii .iiiii. ..iii.. ...i...',
  C: '..iii.. ..iii.. ii.i.ii iiiiiii ii.i.ii ...i... ..iii..',
};

/** Each court card, for a large card and for the largest. */
const COURT_PICTURES: Readonly<Record<string, readonly [string, string]>> = {
  J: [
    '.....gg .iiiig. iiiiiii hsssssh hsksksh .sssss. ..sss.. ibbgbbi iibbbii iiibiii',
    `........gg. .......ggg. ..iiiiigg.. .iiiiiiiii. iiiiiiiiiii .hsssssssh. .hskssskshh .hssssssshh
     ..ssrrrss.. ...sssss... .bbbgggbbb. iibbbgbbbii iiibbgbbiii iiiibgbiiii iiiiigiiiii iiiiigiiiii`,
  ],
  Q: [
    '.g.g.g. .ggggg. hsssssh hsksksh hsssssh hssrssh hh.s.hh .igggi. iiigiii iiiiiii',
    `..g..g..g.. ..gg.g.gg.. ..gggrggg.. .hhhhhhhhh. hhssssssshh hhskssskshh hhssssssshh hhsssrssshh
     hhhssssshhh hhh.sss.hhh .hgsssssgh. .iigsssgii. iiiigbgiiii iiiiigiiiii iiiiiiiiiii igigigigigi`,
  ],
  K: [
    'g.g.g.g ggggggg .sssss. .sksks. .sssss. .wwrww. iiwwwii igiwigi igiiigi igibigi',
    `.g...g...g. .gg.ggg.gg. .ggggggggg. .grggbggrg. .wsssssssw. .wsksssksw. .wsssssssw. .wswwwwwsw.
     .wwwrrrwww. iiwwwwwwwii iigwwwwwgii iigiwwwigii iigiiwiigii iiigiiigiii iiiigbgiiii iiiiigiiiii`,
  ],
};

/** Three rows for each rank, where there are no block characters. */
const ASCII_PICTURES: Readonly<Record<string, readonly string[]>> = {
  A: [' _ ', '|_|', '| |'],
  2: [' _ ', ' _|', '|_ '],
  3: [' _ ', ' _|', ' _|'],
  4: ['   ', '|_|', '  |'],
  5: [' _ ', '|_ ', ' _|'],
  6: [' _ ', '|_ ', '|_|'],
  7: ['__ ', '  |', '  |'],
  8: [' _ ', '|_|', '|_|'],
  9: [' _ ', '|_|', ' _|'],
  10: ['   _ ', '| | |', '| |_|'],
  J: [' __/ ', '(o o)', '/\\-/\\'],
  Q: [' .^. ', "{'v'}", '/)_(\\'],
  K: ['\\VVV/', '(o o)', '/\\W/\\'],
};

/** The faces, inside their outline, that have room for a picture. */
const LARGE: Size = { width: 7, height: 5 };
const LARGEST: Size = { width: 11, height: 8 };

const holds = (face: Size, room: Size): boolean => face.width >= room.width && face.height >= room.height;

function drawn(picture: string, ink: Style, colours: Look['court']): string[] {
  const pixels = picture.split(/\s+/);
  const inOneInk = Object.keys(colours).length === 0;
  const isBlank = (pixel: string): boolean => pixel === '.' || (inOneInk && pixel === 's');
  const colourOf = (pixel: string): string | undefined => colours[pixel] ?? ink.color;
  const cell = (upper: string, lower = '.'): string => {
    const block = ' ▄▀█'[2 * Number(!isBlank(upper)) + Number(!isBlank(lower))];
    if (inOneInk || block === ' ') return block;
    // A ground fills its cell in every font, where a full block leaves seams.
    if (upper === lower) return painted(' ', { backgroundColor: colourOf(upper) });
    if (block === '█') return painted('▀', { color: colourOf(upper), backgroundColor: colourOf(lower) });
    return painted(block, { color: colourOf(block === '▀' ? upper : lower) });
  };
  return pixels.flatMap((row, y) =>
    y % 2 ? [] : [[...row].map((pixel, x) => cell(pixel, pixels[y + 1]?.[x])).join('')],
  );
}

/** The pictures on a face, from the top down, each with its rows on lines of their own. */
export function faceOf(card: Card, face: Size, ink: Style, { glyphs, court }: Look): string[] {
  const rank = rankLabel(card);
  const pip = suitLabel(suitOf(card), glyphs.ascii);
  if (face.height <= 0) return [];
  // A face with no middle cell has its pip towards the corner that is opposite the label.
  if (!holds(face, LARGE)) return [(face.height % 2 ? '' : '\n') + (face.width % 2 ? '' : ' ') + pip];
  if (glyphs.ascii) return [ASCII_PICTURES[rank].join('\n'), pip];
  const largest = holds(face, LARGEST);
  const draw = (picture: string): string => drawn(picture, ink, court).join('\n');
  if (COURT_PICTURES[rank]) return [draw(COURT_PICTURES[rank][Number(largest)])];
  return [draw(RANK_PICTURES[rank]), largest ? draw(SUIT_PICTURES[suitOf(card)]) : pip];
}
