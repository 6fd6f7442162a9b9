import type { Settings } from "../settings.js";
import { showChart } from "./chart.js";
import { showCosts } from "./costs.js";
import { byId } from "./dom.js";
import { showFormError, watchForm } from "./form.js";
import { startPlay } from "./play.js";
import { askAbout, cancel } from "./solver.js";
import { offerTable } from "./table.js";
import { showTree } from "./tree.js";

const results = byId("results");
let latest: Settings | undefined;

async function showGame(settings: Settings): Promise<void> {
  latest = settings;
  cancel();
  results.inert = true;
  const ask = askAbout(settings);
  try {
    const overview = await ask("overview");
    results.inert = results.hidden = false;
    showCosts(overview);
    startPlay(overview.position, ask);
    showTree(overview.tree, ask);
    offerTable(overview.tableSize, ask);
    showChart(ask);
  } catch (error) {
    if (settings !== latest) return;
    results.hidden = true;
    showFormError(error);
  }
}

watchForm(showGame);
