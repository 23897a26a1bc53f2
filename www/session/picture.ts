// What the board shows. The drawing and the screen reader's grid both come from this, so neither tells more than
// the player has asked for.

import type { Position } from '../api/types.ts';
import { blankOf, shownPosition } from '../game/snapshot.ts';
import { clashingCells } from '../grid/clashes.ts';
import { frameOf } from '../render/frames.ts';
import type { Picture } from '../render/picture.ts';
import { annotationsOf } from './annotations.ts';
import { wrongCells } from './checking.ts';
import type { Finding } from './coach/review.ts';
import { after, type Stage } from './coach/stages.ts';
import { sparsePosition, withReliedOn } from './coach/uses.ts';
import { moveOnShow } from './review.ts';
import type { Session } from './session.ts';
import { type Help, legOnShow, type ReviewTour, type StepTour } from './state.ts';
import { isPaused } from './timer.ts';

type Subject = Omit<Picture, 'notation'>;

const bare = (position: Position): Position => ({ ...position, candidates: position.candidates.map(() => []) });
const goalCells = (goal: number | undefined): number[] | undefined => (goal === undefined ? undefined : [goal]);

function stagePicture(stage: Stage, shown: Pick<StepTour, 'frame' | 'sparse' | 'goal'>): Subject {
  const frame = frameOf(stage.step, shown.frame);
  const drawn = shown.sparse
    ? { position: sparsePosition(stage), frame: withReliedOn(stage, frame) }
    : { position: stage.position, frame };
  return { ...drawn, focus: goalCells(shown.goal) };
}

function tourPicture(tour: StepTour): Subject {
  const { stages, index, end, sparse, goal } = tour;
  if (tour.purpose === 'example' && sparse) {
    // The learner never saw the example's earlier eliminations, so striking them out would only puzzle.
    return { position: sparsePosition(stages[index]), frame: frameOf(stages[index].step, tour.frame) };
  }
  if (!end || index < stages.length) return stagePicture(stages[index], tour);
  const frame = end.refuted && frameOf({ placements: [], eliminations: [end.refuted] });
  return { position: sparse ? bare(end.position) : end.position, frame, focus: goalCells(goal) };
}

function reviewPicture({ game }: Session, tour: ReviewTour): Subject {
  const move = moveOnShow(tour);
  if (move) {
    const position = bare(after(move.position, { placements: [move], eliminations: [] }));
    return move.finding === 'error' ? { position, faults: [move.cell] } : { position, focus: [move.cell] };
  }
  const cellsOf = (finding: Finding): number[] => [
    ...new Set(tour.review.moves.filter((move) => move.finding === finding).map(({ cell }) => cell)),
  ];
  return { position: shownPosition(game), faults: cellsOf('error'), focus: cellsOf('leap') };
}

/** Help that takes over the board. */
function explained(session: Session, help: Help | undefined): Subject | undefined {
  if (help?.kind === 'tour') return help.purpose === 'review' ? reviewPicture(session, help) : tourPicture(help);
  if (help?.kind === 'hint' && help.told === 'pattern') return stagePicture(legOnShow(help), help);
  const { practice } = session.coaching;
  if (help?.kind !== 'answer' || help.grade.is !== 'right' || !practice) return undefined;
  const sparse = practice.technique.family === 'singles';
  return stagePicture({ position: practice.start, step: help.grade.step }, { frame: -1, sparse });
}

function focusOf(help: Help | undefined): readonly number[] | undefined {
  if (help?.kind !== 'hint' || help.told === 'technique') return undefined;
  return help.told === 'cell' ? goalCells(help.goal) : legOnShow(help).step.scene.focus;
}

function mistakesOf(help: Help | undefined): readonly number[] {
  if (help?.kind === 'answer' && help.grade.is === 'wrong') return [help.grade.candidate.cell];
  return help?.kind === 'mistake' && help.revealed ? help.problem.cells : [];
}

function played(session: Session): Subject {
  const { game, layout, preferences } = session;
  const { help, selected, selection, highlight } = session.view;
  const focus = focusOf(help);
  const mistakes = mistakesOf(help);
  const position = shownPosition(game);
  const pointing = focus || mistakes.length > 0;
  return {
    position,
    annotations: annotationsOf(game),
    focus,
    faults: [...new Set([...clashingCells(layout, game.values), ...mistakes, ...wrongCells(session)])],
    shaded:
      selected === undefined || focus || selection.length > 0
        ? []
        : layout.peers[selected].filter((cell) => !game.colours[cell]),
    highlight: pointing ? undefined : highlight,
    pairs: preferences.pairs && !pointing ? layout.cells.filter((cell) => position.candidates[cell].length === 2) : [],
  };
}

const hidden = ({ layout: { size } }: Session): Subject => ({ position: shownPosition(blankOf({ size })) });

export const pictureOf = (session: Session): Picture => ({
  ...(isPaused(session) ? hidden(session) : (explained(session, session.view.help) ?? played(session))),
  notation: session.settings.notation,
});
