import { Refusal } from "../refusal";

export type Value = number | boolean | string;

export type Attributes = Readonly<Record<string, Value>>;

/** A procedure attached to a class and called by message. */
type Method = (self: Frame, ...args: (Value | Frame)[]) => Value | undefined;

export type ClassDefinition = {
  name: string;
  /** An earlier parent overrides a later one. */
  parents?: readonly string[];
  defaults?: Attributes;
  /** Attributes that looking does not reveal. Descendants inherit this. */
  hidden?: readonly string[];
  methods?: Readonly<Record<string, Method>>;
};

/** A class with everything that it inherits folded in. */
type FrameClass = {
  definition: ClassDefinition;
  /** Itself first. A shared ancestor comes after all of its descendants. */
  lineage: string[];
  defaults: Map<string, Value>;
  hidden: Set<string>;
  methods: Map<string, Method>;
  members: Set<Frame>;
};

export type ChangeListener = (object: Frame, attribute: string, value: Value) => void;

/** The attribute under which objects are indexed, besides their class. */
export const LOCATION = "location";

const NO_FRAMES: ReadonlySet<Frame> = new Set();

/** One object. Make it with `Frames.create`. */
export interface Frame {
  readonly name: string;
  readonly className: string;
  /** Its class, then every ancestor in the order that they are consulted. */
  readonly lineage: readonly string[];
  get(attribute: string): Value | undefined;
  set(attribute: string, value: Value): void;
  /** Its own attributes over its defaults. */
  attributes(which: "all" | "visible"): Map<string, Value>;
  /** Whether looking at the object leaves this attribute out. */
  hides(attribute: string): boolean;
  send(message: string, ...args: (Value | Frame)[]): Value | undefined;
}

type Changed = (object: Frame, attribute: string, value: Value, before: Value | undefined) => void;

class StoredFrame implements Frame {
  readonly className: string;
  readonly lineage: readonly string[];

  constructor(
    readonly name: string,
    private readonly of: FrameClass,
    private readonly own: Map<string, Value>,
    private readonly changed: Changed,
  ) {
    this.className = of.definition.name;
    this.lineage = of.lineage;
  }

  get(attribute: string): Value | undefined {
    return this.own.get(attribute) ?? this.of.defaults.get(attribute);
  }

  set(attribute: string, value: Value): void {
    const before = this.get(attribute);
    this.own.set(attribute, value);
    if (before !== value) this.changed(this, attribute, value, before);
  }

  attributes(which: "all" | "visible"): Map<string, Value> {
    const all = new Map([...this.of.defaults, ...this.own]);
    if (which === "visible") for (const attribute of this.of.hidden) all.delete(attribute);
    return all;
  }

  hides(attribute: string): boolean {
    return this.of.hidden.has(attribute);
  }

  send(message: string, ...args: (Value | Frame)[]): Value | undefined {
    const method = this.of.methods.get(message);
    if (!method) throw new Refusal(`“${this.name}” does not understand the message “${message}”.`);
    return method(this, ...args);
  }
}

/** A hierarchy of classes and their objects: the world's own, or somebody's beliefs. */
export class Frames {
  readonly #classes = new Map<string, FrameClass>();
  readonly #objects = new Map<string, Frame>();
  readonly #byLocation = new Map<Value | undefined, Set<Frame>>();
  readonly #listeners: ChangeListener[] = [];

  /** Parents must be defined first, so a hierarchy cannot loop. */
  defineClass(definition: ClassDefinition): void {
    const { name, parents = [] } = definition;
    if (this.#classes.has(name)) throw new Refusal(`There is already a class called “${name}”.`);
    const inherited = parents.flatMap((parent) => this.#class(parent).lineage);
    const ancestors = inherited.filter((each, index) => inherited.lastIndexOf(each) === index);
    const weakestFirst = [definition, ...ancestors.map((each) => this.#class(each).definition)].reverse();
    this.#classes.set(name, {
      definition,
      lineage: [name, ...ancestors],
      defaults: new Map(weakestFirst.flatMap((each) => Object.entries(each.defaults ?? {}))),
      hidden: new Set(weakestFirst.flatMap((each) => each.hidden ?? [])),
      methods: new Map(weakestFirst.flatMap((each) => Object.entries(each.methods ?? {}))),
      members: new Set(),
    });
  }

  hasClass(name: string): boolean {
    return this.#classes.has(name);
  }

  create(name: string, className: string, attributes: Attributes = {}): Frame {
    if (this.#objects.has(name)) throw new Refusal(`There is already an object called “${name}”.`);
    const own = new Map(Object.entries(attributes));
    const object = new StoredFrame(name, this.#class(className), own, this.#changed);
    this.#objects.set(name, object);
    for (const each of object.lineage) this.#class(each).members.add(object);
    this.#fileByLocation(object);
    return object;
  }

  /** Nothing can refer to the object afterwards, and its name is free again. */
  remove(object: Frame): void {
    if (this.#objects.get(object.name) !== object) return;
    this.#objects.delete(object.name);
    for (const each of object.lineage) this.#class(each).members.delete(object);
    this.#byLocation.get(object.get(LOCATION))?.delete(object);
  }

  named(name: string): Frame | undefined {
    return this.#objects.get(name);
  }

  all(): Iterable<Frame> {
    return this.#objects.values();
  }

  /** Descendants' objects included. */
  ofClass(name: string): ReadonlySet<Frame> {
    return this.#classes.get(name)?.members ?? NO_FRAMES;
  }

  at(location: Value): ReadonlySet<Frame> {
    return this.#byLocation.get(location) ?? NO_FRAMES;
  }

  /** Called after an attribute takes a different value. */
  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  readonly #changed: Changed = (object, attribute, value, before) => {
    if (this.#objects.get(object.name) !== object) return;
    if (attribute === LOCATION) {
      this.#byLocation.get(before)?.delete(object);
      this.#fileByLocation(object);
    }
    for (const listener of this.#listeners) listener(object, attribute, value);
  };

  #fileByLocation(object: Frame): void {
    const location = object.get(LOCATION);
    this.#byLocation.set(location, (this.#byLocation.get(location) ?? new Set<Frame>()).add(object));
  }

  #class(name: string): FrameClass {
    const found = this.#classes.get(name);
    if (!found) throw new Refusal(`There is no class called “${name}”. Define it before it is used.`);
    return found;
  }
}
