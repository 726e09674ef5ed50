import { describeStep, goToStep, stepReached, type Verdict } from "../model/verdict";
import type { Context } from "./context";
import { changeDetector, element, enable, make, onPress, write } from "./dom";

const SIGNS = { holds: "✓", violated: "✗", undecided: "?" };

/** The verdicts on a model's properties, and the controls that step through a counterexample. */
export class Verdicts {
  private verdicts: Verdict[] = [];
  /** Whether they are of an earlier version of the model. */
  private isStale = false;
  /** The property whose counterexample is open. */
  private chosen?: string;
  private readonly slider = element<HTMLInputElement>("step-at");
  private readonly hasChanged = changeDetector();

  constructor(private readonly context: Context) {
    onPress("step-back", () => this.goTo((this.step ?? 1) - 1));
    onPress("step-on", () => this.goTo(this.next ?? 0));
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
  }

  show(verdicts?: Verdict[]): void {
    [this.verdicts, this.isStale] = [verdicts ?? this.verdicts, !verdicts];
    this.render();
  }

  render(): void {
    const { verdicts, isStale, open, step } = this;
    element("verdicts").hidden = verdicts.length === 0;
    if (this.hasChanged(verdicts, isStale)) {
      const pending = isStale ? [make("li", {}, "Checking again…")] : [];
      element("properties").classList.toggle("stale", isStale);
      element("properties").replaceChildren(...pending, ...verdicts.map((verdict) => this.item(verdict)));
    }
    for (const button of element("properties").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === open?.property));
    element("counterexample").hidden = !open;
    if (!open?.steps) return;
    [this.slider.max, this.slider.value] = [String(open.steps.length - 1), String(step ?? 0)];
    enable("step-back", step !== 0);
    enable("step-on", this.next !== undefined);
    write(
      "step-words",
      step === undefined ? "You are off the counterexample. Next begins it." : describeStep(open, step),
    );
  }

  private get open(): Verdict | undefined {
    return this.isStale ? undefined : this.verdicts.find(({ property, steps }) => property === this.chosen && steps);
  }

  private get step(): number | undefined {
    const steps = this.open?.steps;
    return steps && stepReached(this.context.session, steps);
  }

  /** The step after this one, which from the end of a loop is round it again. */
  private get next(): number | undefined {
    const { open, step = -1 } = this;
    if (!open?.steps) return undefined;
    if (step + 1 < open.steps.length) return step + 1;
    return open.loop >= 0 && step === open.length ? open.loop + 1 : undefined;
  }

  private item({ property, outcome, summary, steps }: Verdict): HTMLElement {
    const words = [`${SIGNS[outcome]} `, make("b", {}, property), `: ${summary}`];
    if (!steps || this.isStale) return make("li", {}, ...words);
    const onclick = () => {
      this.chosen = this.chosen === property ? undefined : property;
      this.goTo(0);
      this.render();
    };
    return make(
      "li",
      {},
      make("button", { type: "button", className: "violated", value: property, onclick }, ...words),
    );
  }

  private goTo(step: number): void {
    const steps = this.open?.steps;
    if (steps) this.context.act((session) => goToStep(session, steps, step));
  }
}
