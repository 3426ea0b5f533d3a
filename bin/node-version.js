// Old versions of Node run this file, so it keeps to old syntax.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`spider: Node 20.19 or later is needed, and this is Node ${process.versions.node}`);
  process.exit(1);
}
