import { useMemo } from "preact/hooks";
import type { Play } from "../model/play";
import { CardText } from "./card";

type Choice = { Choose?: { option?: { definition?: string } } };

/** The cards that a question offers from the catalog, as a draft does. They are on no table yet. */
export function CatalogOffers({ play, choose }: { play: Play; choose: (move: number) => void }) {
  const isAsked = play.state === "deciding" && play.table.decision?.prompt && play.viewer !== null;
  const keys = useMemo(
    () => (isAsked ? play.match.moves().map(({ action }) => (action as Choice).Choose?.option?.definition) : []),
    [play.table],
  );
  const offersAny = keys.some((key) => key !== undefined);
  const catalog = useMemo(() => (offersAny ? play.rules.describe().cards : []), [play.rules, offersAny]);
  if (!offersAny) return null;
  return (
    <div class="catalog-offers">
      {keys.map((key, move) => {
        const card = catalog.find((each) => each.key === key);
        return (
          card && (
            <button class="target" onClick={() => choose(move)}>
              <CardText card={card} />
            </button>
          )
        );
      })}
    </div>
  );
}
