import type { Procedure } from '#engine/procedure.ts';
import { answering } from './answering.ts';
import { argument } from './argument.ts';
import { change } from './change.ts';
import { contest } from './contest.ts';
import { courage } from './courage.ts';
import { defence } from './defence.ts';
import { dispute } from './dispute.ts';
import { generation } from './generation.ts';
import { granting } from './granting.ts';
import { lettingGo } from './letting-go.ts';
import { pactBreaking } from './pact-breaking.ts';
import { pactMaking } from './pact-making.ts';
import { prize } from './prize.ts';
import { settingOut } from './setting-out.ts';
import { severing } from './severing.ts';
import { spiritCombat } from './spirit-combat.ts';
import { training } from './training.ts';
import { trait } from './trait.ts';

/** Every procedure that heroquests add to a RuneQuest character. */
export const heroProcedures: readonly Procedure[] = [
  generation,
  settingOut,
  courage,
  granting,
  severing,
  change,
  lettingGo,
  contest,
  defence,
  answering,
  trait,
  argument,
  spiritCombat,
  prize,
  pactMaking,
  dispute,
  pactBreaking,
  training,
];
