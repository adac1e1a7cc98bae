// The cast of a home as the rules of the house see them: where each is, and what she can be told to drop or take up.
import type { Agenda } from "../../model/agenda/agenda";
import type { ProcedureId } from "../../model/procedure";
import type { Spot } from "../../site/spots";
import type { Frame } from "../../world/frames";
import type { World } from "../../world/world";
import type { Part } from "../performer/part";
import type { Ground } from "../space/ground";

export class Person {
  /** Whom she has come to see, and whom she last raised help for. */
  visits: Person | undefined;
  helps: Person | undefined;
  readonly body: Frame;

  constructor(
    readonly part: Part,
    readonly agenda: Agenda,
    private readonly world: World,
    private readonly ground: Ground,
  ) {
    this.body = world.objects.named(part.member.id) as Frame;
  }

  /** The spot that she is using, or is on her way to. */
  get spot(): Spot {
    return this.ground.usedBy(this.body);
  }

  get isOut(): boolean {
    return this.spot.place === "outside";
  }

  get isAsleep(): boolean {
    return !!this.agenda.current?.behaviour.isSleep;
  }

  /** She looks again at what she could be doing. */
  prompt(): void {
    this.world.notify(this.body, "");
  }

  takeUp(id: ProcedureId): void {
    const behaviour = this.agenda.indexOf(id);
    if (behaviour < 0 || this.agenda.has(behaviour)) return;
    this.agenda.offer({ behaviour, atMs: this.world.nowMs });
    this.prompt();
  }

  drop(behaviour: number): void {
    this.agenda.withdraw(behaviour, this.world.nowMs);
    this.prompt();
  }
}
