// No path under mirror:/project is a path on disk, so code that takes one for the other fails.
const { EventEmitter, Uri, workspace } = require('vscode');

exports.activate = ({ extensionUri }) => {
  const folder = Uri.joinPath(extensionUri, '..', '..', 'workspace');
  const onDisk = (uri) => Uri.joinPath(folder, uri.path.replace(/^\/project/, ''));
  const { fs } = workspace;
  workspace.registerFileSystemProvider('mirror', {
    onDidChangeFile: new EventEmitter().event,
    watch: () => ({ dispose: () => undefined }),
    stat: (uri) => fs.stat(onDisk(uri)),
    readDirectory: (uri) => fs.readDirectory(onDisk(uri)),
    createDirectory: (uri) => fs.createDirectory(onDisk(uri)),
    readFile: (uri) => fs.readFile(onDisk(uri)),
    writeFile: (uri, bytes) => fs.writeFile(onDisk(uri), bytes),
    delete: (uri, options) => fs.delete(onDisk(uri), options),
    rename: (from, to, options) => fs.rename(onDisk(from), onDisk(to), options),
  });
};
