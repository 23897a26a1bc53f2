import { type ComponentChild, h, type JSX } from 'preact';
import type { Family, Technique } from '../../api/types.ts';
import { isUnreadable, type StoreFault } from '../../game/store.ts';
import { link } from '../../ui/controls.ts';
import { AUTOMATIC, chooseLanguage, LANGUAGES, languageChoice } from '../language.ts';
import type { Preferences } from '../preferences.ts';
import type { Shell } from '../shell.ts';
import { checkbox, errorNote, fieldOf, note, row, section } from './parts.ts';

const PRESET_NAMES: Record<Preferences['techniques'], string> = {
  default: 'settings-techniques-default',
  all: 'settings-techniques-all',
  analyzer: 'settings-techniques-analyzer',
};

/** Easiest first. */
const FAMILY_NAMES: Record<Family, string> = {
  singles: 'dialog-family-singles',
  intersections: 'dialog-family-intersections',
  subsets: 'dialog-family-subsets',
  fish: 'dialog-family-fish',
  'single-digit': 'dialog-family-single-digit',
  wings: 'dialog-family-wings',
  uniqueness: 'dialog-family-uniqueness',
  mutex: 'dialog-family-mutex',
  chains: 'dialog-family-chains',
  als: 'dialog-family-als',
  exotic: 'dialog-family-exotic',
  forcing: 'dialog-family-forcing',
  nets: 'dialog-family-nets',
  cages: 'dialog-family-cages',
  geometry: 'dialog-family-geometry',
};

function radios<Name extends Exclude<keyof Preferences, 'exclude'>>(
  shell: Shell,
  name: Name,
  legend: string,
  labels: Record<Preferences[Name], string>,
): JSX.Element {
  const options = Object.entries<string>(labels).map(([value, label]) => {
    const checked = shell.preferences[name] === value;
    return h(
      'label',
      {},
      h('input', { type: 'radio', name, checked, onChange: () => shell.prefer({ [name]: value }) }),
      label,
    );
  });
  return h('fieldset', {}, h('legend', {}, legend), row(options));
}

function languageSwitch(shell: Shell): JSX.Element {
  // Each language under its own name, so that a reader who is lost in another can find it.
  const option = (lang: string): JSX.Element => {
    const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
    return h('option', { value: lang, lang }, name.charAt(0).toUpperCase() + name.slice(1));
  };
  const label = shell.t('settings-language');
  const onChange = (event: Event): Promise<void> => chooseLanguage(shell, fieldOf(event).value);
  return section(
    label,
    row(
      h(
        'select',
        { 'aria-label': label, value: languageChoice(), onChange },
        h('option', { value: AUTOMATIC }, shell.t('settings-language-automatic')),
        LANGUAGES.map(option),
      ),
    ),
  );
}

function familySwitches(shell: Shell, family: string, name: string): JSX.Element | undefined {
  const { t } = shell;
  const members = shell.techniques.filter((technique) => technique.family === family);
  if (members.length === 0) return undefined;
  const { exclude, techniques: preset } = shell.preferences;
  const switchFor = (label: string, techniques: Technique[]): JSX.Element => {
    const ids = techniques.map(({ id }) => id);
    const others = exclude.filter((id) => !ids.includes(id));
    const change = (on: boolean): void => shell.prefer({ exclude: on ? others : [...others, ...ids] });
    return checkbox(label, others.length === exclude.length, change);
  };
  const offered = members.filter(({ presets }) => presets.includes(preset));
  const leftOut = members.filter((technique) => !offered.includes(technique)).map((technique) => technique.name);
  const count = leftOut.length + offered.filter(({ id }) => exclude.includes(id)).length;
  const off = count === members.length ? t('settings-family-off') : count > 0 && t('settings-some-off', { count });
  return h(
    'details',
    {},
    h('summary', {}, h('span', {}, name), ' ', h('small', {}, off)),
    offered.length > 1 && switchFor(t('settings-whole-family'), offered),
    offered.map((technique) => switchFor(technique.name, [technique])),
    leftOut.length > 0 && note(t('settings-left-out', { choice: t(PRESET_NAMES[preset]), techniques: leftOut })),
  );
}

const NOT_SAVED: Record<StoreFault, string> = {
  blocked: 'settings-not-saved-blocked',
  full: 'settings-not-saved-full',
  damaged: 'settings-not-saved-unreadable',
  newer: 'settings-not-saved-unreadable',
};

function storageNotice(shell: Shell): JSX.Element | undefined {
  const { t, store } = shell;
  const replace = (): void => {
    store.discard();
    shell.prefer({});
  };
  const remedy = isUnreadable(store.fault) && link(t('settings-replace'), replace);
  return store.fault && errorNote(t(NOT_SAVED[store.fault]), remedy);
}

export function settingsDialog(shell: Shell): ComponentChild[] {
  const { t } = shell;
  return [
    storageNotice(shell),
    languageSwitch(shell),
    radios(shell, 'theme', t('settings-theme'), {
      auto: t('settings-theme-automatic'),
      light: t('settings-theme-light'),
      dark: t('settings-theme-dark'),
    }),
    radios(shell, 'notation', t('settings-notation'), { rc: 'r1c6', a1: 'a6' }),
    radios(shell, 'techniques', t('settings-techniques'), {
      default: t(PRESET_NAMES.default),
      all: t(PRESET_NAMES.all),
      analyzer: t(PRESET_NAMES.analyzer),
    }),
    section(
      t('settings-switches'),
      Object.entries(FAMILY_NAMES).map(([family, name]) => familySwitches(shell, family, t(name))),
    ),
    section(t('settings-keys'), note(t('settings-keys-text'))),
  ];
}
