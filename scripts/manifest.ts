// Usage: npm run manifest. Run it after changing a command table.
import { writeFileSync } from 'node:fs';
import { manifestFiles } from './build/manifest';
import { inProject } from './project';

for (const [file, content] of Object.entries(manifestFiles())) {
  writeFileSync(inProject(file), `${JSON.stringify(content, null, 2)}\n`);
}
