import fc from 'fast-check';
import assert from 'node:assert/strict';
import { areaOf } from '../../../src/games/life/rules/grid';
import { likelyViewport } from '../../../src/host/games/life/viewAreas';
import { toText } from '../../../src/protocol/life/places';
import {
  boardThatFits,
  cellAt,
  centredOn,
  HOME,
  keepingInView,
  showing,
  spotOf,
  viewportOf,
  zoomed,
} from '../../../webview-ui/life/camera';
import { marqueeOf } from '../../../webview-ui/life/pixels';
import { WheelReader } from '../../../webview-ui/life/wheel';
import { holds } from '../../support/seeded';

const VIEW = { width: 451, height: 603 };

describe('the Life camera', () => {
  it('leaves an outline that can be seen, however far it is zoomed out', () => {
    Object.assign(globalThis, { devicePixelRatio: 1 });
    const widths = [8, 2 ** -30].map((cellSize) => {
      const scene = { camera: { ...HOME, cellSize }, view: VIEW };
      const { left, right } = marqueeOf(scene, areaOf({ width: 5, height: 5 }));
      return right - left;
    });
    assert.ok(widths[0] === 40 && widths[1] >= 12, String(widths));
  });

  it('finds, among hexagons, the cell whose middle is nearest', () => {
    const camera = { ...HOME, cellSize: 20, isHexagonal: true };
    const place = fc.integer({ min: -300, max: 300 });
    holds(
      300,
      fc.property(place, place, (x, y) => {
        const cell = cellAt(camera, { x, y });
        const distanceTo = (across: bigint, down: bigint) => {
          const corners = [0n, 1n].map((on) =>
            spotOf(camera, { x: cell.x + across + on, y: cell.y + down + on }),
          );
          return Math.hypot(
            (corners[0].x + corners[1].x) / 2 - x,
            (corners[0].y + corners[1].y) / 2 - y,
          );
        };
        const around = [-1n, 0n, 1n].flatMap((across) =>
          [-1n, 0n, 1n].map((down) => distanceTo(across, down)),
        );
        assert.ok(distanceTo(0n, 0n) <= Math.min(...around) + 1e-9);
      }),
    );
  });

  it('is covered, in a panel of a usual size, by the frame that is sent unasked', () => {
    holds(
      200,
      fc.property(fc.bigInt(), fc.integer({ min: -200, max: 20 }), (far, notches) => {
        const camera = { ...HOME, x: far, y: -far, withinX: 0.9, cellSize: 1.2 ** notches };
        const wanted = viewportOf(camera, VIEW);
        const sent = likelyViewport({ ...camera, ...toText(camera) });
        const end = (start, samples) => start + (BigInt(samples) << BigInt(wanted.scale));
        assert.equal(sent.scale, wanted.scale);
        assert.ok(sent.x <= wanted.x && end(sent.x, sent.columns) >= end(wanted.x, wanted.columns));
        assert.ok(sent.y <= wanted.y && end(sent.y, sent.rows) >= end(wanted.y, wanted.rows));
      }),
    );
  });

  it('zooms about the pointer, however far from the origin it is', () => {
    const pixel = fc.integer({ min: -400, max: 400 });
    holds(
      200,
      fc.property(
        fc.bigInt(),
        pixel,
        pixel,
        fc.integer({ min: -20, max: 20 }),
        (far, x, y, notches) => {
          const before = { ...HOME, x: far, y: -far };
          const spot = { x: x + 0.5, y: y + 0.5 };
          assert.deepEqual(
            cellAt(zoomed(before, 1.1 ** notches, spot, 0.01), spot),
            cellAt(before, spot),
          );
        },
      ),
    );
  });

  it('stops at 40 px a cell', () => {
    assert.equal(zoomed(HOME, 100, { x: 0, y: 0 }, 1).cellSize, 40);
  });

  it('shows the default board whole, at 8 px a cell', () => {
    const { columns, rows } = boardThatFits(VIEW);
    const board = areaOf({ width: columns, height: rows });
    const camera = showing(board, VIEW, 'board');
    assert.equal(camera.cellSize, 8);
    assert.deepEqual(spotOf(camera, board), { x: -4 * columns, y: -4 * rows });
  });

  it('never loses a bounded board, and never holds back on the plane', () => {
    const lost = centredOn(HOME, { x: 9000, y: -9000 });
    const board = areaOf({ width: 10, height: 10 });
    const corner = spotOf(keepingInView(lost, board, VIEW), { x: 5n, y: -5n });
    assert.deepEqual(corner, { x: 32 - VIEW.width / 2, y: VIEW.height / 2 - 32 });
    assert.deepEqual(keepingInView(lost, areaOf({ width: 0, height: 0 }), VIEW), lost);
  });
});

describe('scrolling on the Life board', () => {
  const scroll = (changes: object) => ({
    deltaX: 0,
    deltaY: 0,
    deltaMode: 0,
    ctrlKey: false,
    timeStamp: 0,
    ...changes,
  });

  it('zooms by 10% for each notch of a wheel', () => {
    for (const notch of [
      { deltaY: -100 },
      { deltaY: -53 },
      { deltaY: -3, deltaMode: 1 },
      { deltaY: -4.0002, wheelDeltaY: 120 },
    ]) {
      assert.deepEqual(new WheelReader().read(scroll(notch), 'auto'), { zoom: 1.1 });
    }
  });

  it('pans for two fingers, also when they speed up, and zooms for a pinch', () => {
    const reader = new WheelReader();
    assert.deepEqual(reader.read(scroll({ deltaY: 3 }), 'auto'), { panX: 0, panY: 3 });
    assert.deepEqual(reader.read(scroll({ deltaY: 120, timeStamp: 16 }), 'auto'), {
      panX: 0,
      panY: 120,
    });
    assert.deepEqual(reader.read(scroll({ deltaY: -35, ctrlKey: true, timeStamp: 900 }), 'auto'), {
      zoom: Math.SQRT2,
    });
  });

  it('obeys the setting over its own guess', () => {
    assert.deepEqual(new WheelReader().read(scroll({ deltaY: 100 }), 'pan'), {
      panX: 0,
      panY: 100,
    });
    assert.ok('zoom' in new WheelReader().read(scroll({ deltaY: 3 }), 'zoom'));
  });
});
