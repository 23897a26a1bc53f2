import * as v from 'valibot';

const PREFERENCES = v.object({
  theme: v.picklist(['auto', 'light', 'dark']),
  notation: v.picklist(['rc', 'a1']),
  techniques: v.picklist(['default', 'all', 'analyzer']),
  /** The ids of the techniques that are switched off. */
  exclude: v.array(v.string()),
});

export type Preferences = v.InferOutput<typeof PREFERENCES>;

export const DEFAULT_PREFERENCES: Preferences = { theme: 'auto', notation: 'rc', techniques: 'default', exclude: [] };
export const PREFERENCES_FORMAT = { version: 1, schema: PREFERENCES };

/** The element's attributes for these preferences. One at its default is undefined. */
export function attributesOf({
  theme,
  notation,
  techniques,
  exclude,
}: Preferences): Record<string, string | undefined> {
  return {
    theme: theme === 'auto' ? undefined : theme,
    notation: notation === 'rc' ? undefined : notation,
    techniques: techniques === 'default' ? undefined : techniques,
    exclude: exclude.join(' ') || undefined,
  };
}
