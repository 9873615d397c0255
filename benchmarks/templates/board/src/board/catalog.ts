const SHAPES = 'note arrow frame'.split(' ');

export const boardCatalog = {
  room: 'board',
  title: 'Board',
  description: 'A whiteboard for sketching plans.',
  actions: SHAPES.map((shape) => ({
    kind: 'action',
    id: `add-${shape}`,
    title: `Add ${shape}`,
    description: `Puts a new ${shape} on the board.`,
    control: `The ${shape} tool`,
    effect: 'edit',
    input: { type: 'object', properties: { width: { type: 'number', 'x-unit': 'px' } } },
  })),
  fields: [],
  commands: [],
  observations: [],
};
