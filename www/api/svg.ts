// Checks what is to be drawn, and hands it to the page's renderer.

import * as v from 'valibot';
import { layoutOf } from '../grid/layout.ts';
import type { Position } from '../grid/types.ts';
import { type Translate, translator } from '../locales/translator.ts';
import { renderPositionSvg } from '../render/index.ts';
import { checkedBy, fields, optional, reading, wholeNumber, wrong } from './checks.ts';
import { drawableStep } from './drawable.ts';
import { SudokuError } from './error.ts';

/** From the build: `locales/en/ui/rules.ftl`. */
declare const RULE_MESSAGES: string;

/** The few words in a picture: the locale's, or else English. */
function wordsOf(locale: unknown): Translate {
  const english = { lang: 'en', messages: `${RULE_MESSAGES}\nboard-name = Sudoku grid` };
  if (locale == null) return translator(english);
  const { lang, messages } = Object(locale);
  if (typeof lang !== 'string' || typeof messages !== 'string') {
    throw wrong('invalidArgument', 'locale', 'an object with a lang and messages', locale);
  }
  return translator({ lang, messages }, english);
}

const choice = <const Choice extends string>(...choices: Choice[]) =>
  optional(v.picklist(choices, `one of ${choices.join(', ')}`));
const SWITCH = optional(v.boolean('true or false'));
const LOOKS = { notation: choice('rc', 'a1'), theme: choice('light', 'dark'), marks: SWITCH, labels: SWITCH };

export function draw(position: Position, step: unknown, options: unknown): string {
  const [t, drawable, svgOptions] = reading(() => {
    const drawable = checkedBy(optional(drawableStep(layoutOf(position.rules).size)), 'invalidStep', 'the step', step);
    const given = fields(options, [...Object.keys(LOOKS), 'frame', 'locale', 'signal']);
    const frame = optional(wholeNumber(0, (drawable?.scene?.frames.length ?? 1) - 1));
    const svgOptions = checkedBy(v.object({ frame, ...LOOKS }), 'invalidArgument', 'the options', given);
    return [wordsOf(given.locale), drawable, svgOptions] as const;
  });
  try {
    return renderPositionSvg(t, position, drawable, svgOptions);
  } catch (cause) {
    throw new SudokuError('invalidStep', "the step's scene has a role or an arrow that cannot be drawn", { cause });
  }
}
