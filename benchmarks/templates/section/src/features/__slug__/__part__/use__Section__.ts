import { useCallback, useEffect, useMemo, useReducer } from 'react';
import { useMutation, useQuery } from '@/lib/http';
import type { Id } from '@/lib/types';
import { update__Thing__ } from '../api';
import { DEFAULTS, problemsOf, totalsOf } from './rules';
import type { __Section__Change, __Section__Reply, __Section__Settings, __Section__State } from './types';

function reduce(state: __Section__State, change: __Section__Change): __Section__State {
  switch (change.type) {
    case 'loaded':
      // A reply must not wipe out what the person is typing.
      return state.dirty ? state : { settings: change.settings, problems: {}, dirty: false };
    case 'edited': {
      const settings = { ...state.settings, ...change.changes };
      return { settings, problems: problemsOf(settings), dirty: true };
    }
    case 'saved':
      return { ...state, dirty: false };
  }
}

export function use__Section__(id: Id) {
  const { data, loading, reload } = useQuery<__Section__Reply>(`/__slug__/${id}?include=__part__`);
  const [state, dispatch] = useReducer(reduce, { settings: DEFAULTS, problems: {}, dirty: false });
  const entries = useMemo(() => data?.entries ?? [], [data]);
  const totals = useMemo(() => totalsOf(entries), [entries]);

  useEffect(() => {
    if (data) dispatch({ type: 'loaded', settings: data.settings });
  }, [data]);

  const edit = useCallback((changes: Partial<__Section__Settings>) => dispatch({ type: 'edited', changes }), []);

  const saving = useMutation(
    (changes: object) => update__Thing__(id, { __part__: changes, revision: data?.revision }),
    () => {
      dispatch({ type: 'saved' });
      reload();
    },
  );

  return { ...state, entries, totals, loading, busy: saving.busy, edit, save: saving.run };
}
