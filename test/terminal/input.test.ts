import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abandon, decode } from '../../src/terminal/input.js';
import { SEEDED } from '../support/games.js';

const keys = (text) => decode(text).inputs.map((input) => input.key ?? input.kind);

test.each([
  ['37\r\r\n', ['3', '7', 'enter', 'enter']],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[D', ['up', 'down', 'right', 'left']],
  ['\x1bOP\x1b[11~\x1b[[A\x1b[P\x1b[1;2P', Array(5).fill('f1')],
  ['\x1bOQ\x1b[12~\x1b[[B\x1b[Q\x1bO2Q', Array(5).fill('f2')],
  ['1\x1b45\x1bв\x1b\r', ['1', 'escape', '4', '5', 'escape', 'в', 'escape', 'enter']],
  ['\x1b[[[', ['escape', '[', '[', '[']],
  ['\x1b\x1b[D\x1b[1;3D\x1bO3D', ['escape', 'left', 'left', 'left']],
  ['\x1bOp\x1bOq\x1bOy\x1bOo\x1bOM', ['0', '1', '9', '/', 'enter']],
  ['1\x1b[12;40R\x1b[I\x1b[O2', ['1', 'cursor', 'focus', 'focus', '2']],
  ['\x1b[5;3~\x1b[5;5~', ['page-up', 'page-up']],
  ['\x1b\x1b\x1bb', ['escape', 'escape', 'escape', 'b']],
  ['\x1b\x03\x1b\x1b[<0;1;1M\x1b\x1b[200~d\x1b[201~', ['escape', 'ctrl-c', 'escape', 'mouse', 'escape', 'paste']],
  ['\x03\x1a\x0c\x7f\té🕷', ['ctrl-c', 'ctrl-z', 'ctrl-l', 'backspace', 'tab', 'é', '🕷']],
  ['\x1b[200~dq\x1b[A\x1b[201~u', ['paste', 'u']],
])('%j is %j', (text, expected) => {
  expect(keys(text)).toEqual(expected);
});

test.each([
  '\x1b[29;5~',
  '\x1b[?1;2c',
  '\x1b[2I',
  '\x1bOS',
  '\x1b[[C',
  '\x1b[23$',
  '\x1b[11^',
  '\x1b[2$',
  '\x1b[?2026;2$y',
  '\x1b(B',
  '\x1b[M d3',
  '\x1b]11;rgb:dd/00/11\x07',
  '\x1b]0;quit\x1b\\',
  '\x1bP>|xterm(390)\x1b\\',
  '\x1b_Gi=1;OK\x1b\\',
  '\x1b[<35;1;1M',
  '\x00',
  '\x9b',
])('%j is swallowed whole', (sequence) => {
  expect(keys(`1${sequence}2`)).toEqual(['1', '2']);
});

test('mouse reports count from 0 and ignore modifier keys', () => {
  const events = decode('\x1b[<0;5;3M\x1b[<48;6;3M\x1b[<0;300;4m').inputs.map(({ event, x, y }) => [event, x, y]);
  expect(events).toEqual([
    ['press', 4, 2],
    ['drag', 5, 2],
    ['release', 299, 3],
  ]);
});

test.each([
  ['\x1b', ['escape']],
  ['\x1b[', ['escape', '[']],
  ['\x1b[[', ['escape', '[', '[']],
  ['\x1b[1;', []],
  ['\x1b[200~abc\x03', ['ctrl-c']],
])('%j waits for more, and is then %j', (text, expected) => {
  expect(decode(text)).toMatchObject({ inputs: [], rest: text });
  expect(abandon(text).map(({ key }) => key)).toEqual(expected);
});

test('Esc with any character behind it is those two keys', () => {
  for (let code = 32; code < 128; code++) {
    const { inputs, rest } = decode(`\x1b${String.fromCharCode(code)}`);
    expect([...inputs, ...abandon(rest)]).toMatchObject([
      { key: 'escape' },
      { key: code === 127 ? 'backspace' : String.fromCharCode(code) },
    ]);
  }
});

test('a held Esc is as many of that key', () => {
  expect(keys('\x1b'.repeat(50_002))).toHaveLength(50_001);
});

test('an endless paste is not kept, and still ends', () => {
  const { rest } = decode(`\x1b[200~${'d'.repeat(100_000)}\x1b[20`);
  expect(rest.length).toBeLessThan(2000);
  expect(keys(`${rest}1~u`)).toEqual(['paste', 'u']);
});

test('any bytes decode alike however they are split across reads', () => {
  const scraps = fc.oneof(
    fc.constantFrom('\x1b', '\x1b[', '\x1b[200~', '\x1b[201~', ...'O]P\\\x07<;M~$A19'),
    fc.string({ unit: 'binary-ascii', maxLength: 2 }),
  );
  const check = (parts) => {
    const chunks = parts.map((part) => part.replaceAll('\n', ''));
    let rest = '';
    const inputs = chunks.flatMap((chunk) => {
      const decoded = decode(rest + chunk);
      rest = decoded.rest;
      return decoded.inputs;
    });
    expect({ inputs, rest }).toEqual(decode(chunks.join('')));
  };
  fc.assert(fc.property(fc.array(scraps, { maxLength: 30 }), check), { ...SEEDED, numRuns: 3000 });
});
