import { useRoomRegistration } from '@ouispec/bindings/react';
import { type MouseEvent, useState } from 'react';
import catalog from '../agent-catalog.json';

export interface Planting {
  name: string;
  x: number;
  y: number;
  spread: number;
}

export function BedPlanner({ onSave }: { onSave: (plantings: Planting[]) => void }) {
  const [history, setHistory] = useState<Planting[][]>([[]]);
  const [name, setName] = useState('Lavender');
  const plantings = history[history.length - 1];
  const selected = plantings.at(-1);

  const commit = (next: Planting[]) => setHistory([...history, next]);
  const place = (planting: Omit<Planting, 'spread'>) => commit([...plantings, { ...planting, spread: 30 }]);
  const change = (values: Partial<Planting>) => selected && commit([...plantings.slice(0, -1), { ...selected, ...values }]);
  const undo = () => history.length > 1 && setHistory(history.slice(0, -1));
  const placeAtPointer = ({ nativeEvent }: MouseEvent) => place({ name, x: nativeEvent.offsetX, y: nativeEvent.offsetY });

  useRoomRegistration(catalog, {
    actions: {
      place,
      'set-properties': ({ values }: { values: Partial<Planting> }) => change(values),
      'run-command': undo,
      save: () => onSave(plantings),
    },
    observations: { bed: { names: plantings.map((planting) => planting.name) } },
  });

  return (
    <section>
      <div role="toolbar">
        <input aria-label="Plant" value={name} onChange={(event) => setName(event.target.value)} />
        <button onClick={undo}>Undo</button>
        <button onClick={() => onSave(plantings)}>Save</button>
      </div>
      <svg width={300} height={120} onClick={placeAtPointer}>
        {plantings.map((planting, index) => (
          <circle key={index} cx={planting.x} cy={planting.y} r={planting.spread / 2} fill="seagreen" />
        ))}
      </svg>
      {selected && (
        <label>
          Spread
          <input type="number" value={selected.spread} onChange={(event) => change({ spread: event.target.valueAsNumber })} />
        </label>
      )}
    </section>
  );
}
