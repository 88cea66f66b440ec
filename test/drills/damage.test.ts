import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { savesFolder } from '../e2e/support/seededSaves';
import { ownWorkbench } from '../e2e/support/suites';
import { begin, type Game, GAMES, standing, standsAt, step } from './support/games';
import { changeGlobalState } from './support/globalState';
import { fullOr } from './support/scale';

const HARMS = {
  truncated: (text: string) => text.slice(0, text.length >> 1),
  garbled: (text: string) => text.replace(/"savedAt":\d/, '"savedAt":9'),
  missing: () => undefined,
  newer: (text: string) => text.replace(/^\{"version":\d+/, '{"version":99'),
};
const MESSAGES = { truncated: 'is damaged', garbled: 'is damaged', newer: 'newer version' };
const PLACES = ['globalState', 'the files', 'both'] as const;

type Case = [Game, keyof typeof HARMS, (typeof PLACES)[number]];
const ALL_CASES = GAMES.flatMap((game) =>
  Object.keys(HARMS).flatMap((harm) => PLACES.map((place) => [game, harm, place] as Case)),
);
const QUICK_CASES: Case[] = [
  ['life', 'truncated', 'the files'],
  ['rogue', 'garbled', 'globalState'],
  ['2048', 'newer', 'both'],
];

function parsedOrText(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

describe('drill: a save is harmed', () => {
  const workbench = ownWorkbench();
  const standings = new Map<Game, string>();
  const filesIn = (folder: string, game: Game) => {
    const path = savesFolder(workbench.profile, folder);
    const names = existsSync(path) ? readdirSync(path) : [];
    return names
      .filter((name) => name.startsWith(`${game}-`) && name.endsWith('.json'))
      .map((name) => savesFolder(workbench.profile, folder, name));
  };
  const textsIn = (folder: string, game: Game) =>
    filesIn(folder, game).map((file) => readFileSync(file, 'utf8'));

  /** Gives what the harmed files now hold. */
  function harmFiles(game: Game, harm: (text: string) => string | undefined) {
    return filesIn('current', game).flatMap((file) => {
      const text = harm(readFileSync(file, 'utf8'));
      rmSync(file);
      if (text !== undefined) {
        writeFileSync(file, text);
        // A young file might be one that another window is still writing.
        utimesSync(file, Date.now() / 1000 - 60, Date.now() / 1000 - 60);
      }
      return text ?? [];
    });
  }

  before(async () => {
    for (const game of GAMES) {
      standings.set(game, await begin(workbench, game));
    }
  });

  for (const [game, harm, place] of fullOr(ALL_CASES, QUICK_CASES)) {
    it(`${game}, ${harm} in ${place}`, async () => {
      let harmed: string[] = [];
      await workbench.run('workbench.action.closeAllEditors');
      await workbench.whileClosed(async () => {
        harmed = place === 'globalState' ? [] : harmFiles(game, HARMS[harm]);
        if (place !== 'the files') {
          await changeGlobalState(workbench.page, (state) => {
            const text = HARMS[harm](JSON.stringify(state[`save.${game}`]));
            state[`save.${game}`] = text && parsedOrText(text);
          });
        }
      });

      await workbench.play(game);
      if (harm !== 'missing') {
        await workbench.notification(MESSAGES[harm]).waitFor();
      }
      if (place === 'both') {
        assert.notEqual(await standing(workbench, game), standings.get(game));
      } else {
        await standsAt(workbench, game, standings.get(game)!);
      }
      for (const other of GAMES.filter((each) => each !== game)) {
        await workbench.play(other);
        await standsAt(workbench, other, standings.get(other)!);
      }

      // Playing on overwrites nothing that was harmed.
      await workbench.play(game);
      standings.set(game, await (place === 'both' ? begin : step)(workbench, game));
      const kept = textsIn(harm === 'newer' ? 'current' : 'damaged', game);
      assert.deepEqual(
        harmed.filter((text) => !kept.includes(text)),
        [],
      );

      if (harm === 'newer') {
        await forgetNewer(game);
      }
    });
  }

  /** It would rightly stay for ever, and be met by every later case. */
  async function forgetNewer(game: Game) {
    await workbench.run('workbench.action.closeAllEditors');
    await workbench.whileClosed(async () => {
      filesIn('current', game)
        .filter((file) => readFileSync(file, 'utf8').startsWith('{"version":99'))
        .forEach((file) => rmSync(file));
      await changeGlobalState(workbench.page, (state) => delete state[`save.${game}`]);
    });
    await workbench.play(game);
    standings.set(game, await step(workbench, game));
  }
});
