import type { VNode } from 'preact';
import { EVENTS } from '../../../src/games/rogue/descent/content/events';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import { improved } from '../../../src/games/rogue/descent/content/weapons';
import { ROWS_IN_ACT } from '../../../src/games/rogue/descent/map';
import { obstacleToOffer } from '../../../src/games/rogue/descent/scenes/offers';
import type { DescentRun, Offer, OfferScene } from '../../../src/games/rogue/descent/state';
import { classes } from '../../common/classes';
import { translate } from '../../common/format';
import { PlaceArt } from '../art/places';
import { PotionArt } from '../art/potions';
import { RelicArt } from '../art/relics';
import { Scenery } from '../art/Scenery';
import { WeaponArt } from '../art/weapons';
import { choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { HeroSummary } from '../HeroSummary';
import { traitLine } from '../names';
import { SceneParts } from '../SceneParts';
import { thingText, veinText } from './names';
import { sceneTitle, wordsFor } from './offerWords';

interface Props {
  run: DescentRun;
  scene: OfferScene;
  lesson: string | undefined;
}

export function OffersScene({ run, scene, lesson }: Props): VNode {
  const found = scene.kind === 'potion' ? scene.offers[0]!.change.potion : undefined;
  const story =
    (scene.event && translate(EVENTS[scene.event].text)) ?? (found && traitLine(POTIONS[found]));
  const place =
    scene.event ?? (scene.kind === 'shop' || scene.kind === 'rest' ? scene.kind : undefined);
  return (
    <SceneParts run={run} situation={<HeroSummary run={run} />} lesson={lesson}>
      <div class={classes('story', (place ?? found) && 'illustrated')} data-scene={scene.kind}>
        {(place ?? found) && (
          <span class="portrait">
            <Scenery act={run.act} />
            {place ? <PlaceArt place={place} /> : <PotionArt potion={found!} />}
          </span>
        )}
        <div>
          <h2>
            {sceneTitle(scene)}{' '}
            {scene.kind === 'relic' && run.map.path.length < ROWS_IN_ACT && (
              <span class="vein">{veinText(run.vein)}</span>
            )}
          </h2>
          {story && <p class="muted">{story}</p>}
        </div>
      </div>
      <div class="offers" data-scene={scene.kind}>
        {scene.offers.map((offer, index) => {
          const { title, price, tag, text, tip } = wordsFor(run, scene, offer);
          const picture = pictureOf(run, offer);
          return (
            <ChoiceButton
              keyNumber={index + 1}
              class={classes(
                'offer',
                picture && 'pictured',
                thingText({ ...offer.change, ...offer.gamble?.won }) && 'wordy',
              )}
              title={title}
              aside={price && <span class="price">{price}</span>}
              tip={tip}
              disabled={obstacleToOffer(run, scene, offer) !== undefined}
              onChoose={choosing(offer.choice)}
            >
              {picture && <span class="portrait">{picture}</span>}
              {text && (
                <span class="offer-text">
                  {tag && <span class="tag">{tag} </span>}
                  {text}
                </span>
              )}
            </ChoiceButton>
          );
        })}
      </div>
    </SceneParts>
  );
}

function pictureOf(run: DescentRun, { change, gamble }: Offer): VNode | undefined {
  const { relic, item, grades, lostPotion, potion } = { ...change, ...gamble?.won };
  if (relic) {
    return <RelicArt relic={relic} />;
  }
  if (item ?? grades) {
    return <WeaponArt item={item ?? improved(run.item, grades!)} />;
  }
  const bottle = lostPotion ?? potion;
  return bottle && <PotionArt potion={bottle} />;
}
