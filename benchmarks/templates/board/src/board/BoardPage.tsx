const Board = () => <canvas width={960} height={540} />;

export default function BoardPage() {
  return <Board />;
}
