/** Ends a command with one line on standard error. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: 1 | 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Bad arguments or a bad file. */
export const misuse = (message: string): Failure => new Failure(message, 2);

export const warn = (message: string): void => void process.stderr.write(`spider: ${message}\n`);

export const print = (...lines: readonly string[]): void =>
  void process.stdout.write(lines.map((line) => `${line}\n`).join(''));
