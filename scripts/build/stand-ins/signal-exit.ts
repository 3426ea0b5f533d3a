/**
 * The real one makes every signal that it knows fatal, even those that Node ignores, such as the one for a file that
 * grows too large. Ink has nothing to tidy up: it never touches the terminal.
 */
export default function signalExit(): () => void {
  return () => {};
}
