import { isWon } from '../game/position.js';
import { flyingCards, landed } from './board/animation.js';
import { drawFooter } from './board/footer.js';
import { geometryOf, isTooSmall, SMALLEST } from './board/geometry.js';
import { drawHeader } from './board/header.js';
import { shownOf } from './board/marks.js';
import { drawFinished, drawKings, drawStock } from './board/shelf.js';
import { drawDragged, drawTableau } from './board/tableau.js';
import { drawTimeline } from './board/timeline.js';
import { winPanel } from './pages/notes.js';
import { panelOf } from './pages/pages.js';
import { drawPanel } from './pages/panel.js';
import { compose, type Picture, span } from './picture.js';
import { centred, wrapped } from './text.js';
import { type Scene, type Stage, together } from './view.js';

function drawTooSmall({ size, look }: Stage): Scene {
  const text = `Window too small: Spider needs ${SMALLEST.width}x${SMALLEST.height}, and this is ${size.width}x${size.height}. Your game is safe. Enlarge the window, or press q to quit.`;
  const lines = wrapped(text, Math.min(size.width, 44)).map((line) => [
    span(centred(line, size.width), look.table.plain),
  ]);
  return { sprites: [{ x: 0, y: Math.max(0, (size.height - lines.length) >> 1), lines }] };
}

function drawBoard(stage: Stage): Scene {
  const { replay } = stage.model;
  const geometry = geometryOf(stage.size, replay !== undefined);
  const shown = shownOf(stage.model);
  const won = !replay && isWon(shown.position);
  return together(
    won ? drawKings(stage, geometry, shown.position.finished) : drawTableau(stage, geometry, landed(shown, stage)),
    replay ? drawTimeline(stage, geometry, replay) : drawFinished(stage, geometry, shown.position.finished),
    drawStock(stage, geometry, shown),
    { sprites: flyingCards(stage, geometry, shown.position) },
    won ? drawPanel(stage, winPanel(stage)) : drawDragged(stage, geometry, shown),
    drawHeader(stage),
    drawFooter(stage, geometry),
  );
}

export function sceneOf(stage: Stage): Scene {
  if (isTooSmall(stage.size)) return drawTooSmall(stage);
  return stage.view.page ? drawPanel(stage, panelOf(stage, stage.view.page)) : drawBoard(stage);
}

export const pictureOf = (stage: Stage): Picture => compose(stage.size, stage.look.table.plain, sceneOf(stage).sprites);
