import type { BoardProps } from "../board";
import { num } from "../language";
import { Surface, usePicked } from "../board-controls";
import { Choices } from "./choices";
import { Icon } from "./icons";
import { Cities, ScoreSheet } from "./players";
import { say } from "./words";

export { narrateWonders } from "./narrate";

export function WondersBoard(board: BoardProps) {
  const { view, catalogue } = board;
  const [picked, pick] = usePicked<number>(view);
  if (view.table.case !== "sevenWonders" || catalogue.game.case !== "sevenWonders") return null;
  const table = view.table.value;
  const props = { board, table, box: catalogue.game.value };
  return (
    <Surface class="sw-board" cancel={() => pick()}>
      {view.result ? (
        <ScoreSheet {...props} />
      ) : (
        <>
          <div class="sw-progress">
            <b>{say.age(num(table.age))}</b>
            <span>{say.turn(num(table.turn))}</span>
            <span>
              <Icon name={table.passesLeft ? "left" : "right"} />{" "}
              {table.passesLeft ? say.passesLeft : say.passesRight}
            </span>
            <span>
              <Icon name="cards" /> {say.pile}: {num(table.pileSize)}
            </span>
          </div>
          <Choices {...props} picked={picked} pick={pick} />
        </>
      )}
      <Cities {...props} />
      {!view.result && <ScoreSheet {...props} />}
    </Surface>
  );
}
