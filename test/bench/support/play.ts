// Plays one of the long histories into a file. It is a process of its own, so that it can have the other core.
import { writeFileSync } from 'node:fs';
import { campaign } from '#samples/campaign/campaign.ts';
import { sharedCampaign } from './histories.ts';

const [name, file] = process.argv.slice(2);
writeFileSync(file, JSON.stringify(await (name === 'long' ? campaign(100_000) : sharedCampaign())));
process.exit();
