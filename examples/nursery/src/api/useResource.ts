import { type DependencyList, useCallback, useEffect, useState } from 'react';

/** Loads on mount and when `inputs` change. `data` is undefined until the first reply. */
export function useResource<Data>(load: () => Promise<Data>, inputs: DependencyList = []) {
  const [data, setData] = useState<Data>();
  const reload = useCallback(() => load().then(setData), inputs);
  useEffect(() => void reload(), [reload]);
  return { data, setData, reload };
}
