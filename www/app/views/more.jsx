// The menu: what is seldom needed, or must not be pressed by accident, and the settings.

import { bringEntriesBack, clearEntries } from '../actions/solving.js';
import { solutionOf } from '../model/mistakes.js';
import { judgementOf } from '../model/state.js';
import { LANGUAGES, t } from '../model/texts.js';
import { showDialog, store } from '../store.js';
import { Button, Choice, Dialog, Option } from './parts.jsx';

/** @param {import('./parts.jsx').Props} props */
export function More({ state }) {
  const { board, settings } = state;
  const isSolving = board.mode === 'solve';
  const hasSeveral = judgementOf(state).status === 'multiple' && !board.variant?.unchecked?.length;
  const hasSolution = board.givens.includes('.') && (solutionOf(state) || (isSolving && hasSeveral));
  /** @param {'advance' | 'duplicates' | 'mistakes' | 'tidy' | 'digitFirst' | 'timer' | 'numbers'} name */
  const option = (name) => (
    <Option
      label={t(`option.${name}`)}
      name={name}
      checked={settings[name]}
      onChange={() => store.changeSettings({ [name]: !settings[name] })}
    />
  );
  return (
    <Dialog id="more" title={t('more')}>
      <div class="buttons">
        <Button
          onClick={() => store.setMode(isSolving ? 'enter' : 'solve')}
          text={isSolving ? 'editClues' : 'startSolving'}
        />
        {hasSolution && <Button onClick={() => showDialog('solution')} text="showSolution" />}
        {isSolving && <Button onClick={clearEntries} text="clearEntries" />}
        {isSolving && board.cleared && <Button onClick={bringEntriesBack} text="bringBack" />}
      </div>
      <h3>{t('whenEntering')}</h3>
      {option('advance')}
      <h3>{t('whenSolving')}</h3>
      {option('duplicates')}
      {option('mistakes')}
      {option('tidy')}
      {option('digitFirst')}
      {option('timer')}
      <h3>{t('largeGrids')}</h3>
      {option('numbers')}
      <div id="language" class="fields">
        <Choice
          label={t('language')}
          value={settings.language}
          options={[['', t('asBrowser')], ...Object.entries(LANGUAGES)]}
          choose={(language) => store.changeSettings({ language })}
        />
      </div>
      <p class="aside">{t('keys')}</p>
    </Dialog>
  );
}
