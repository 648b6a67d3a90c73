// A Python program as plain data: a dictionary of what its variables are given. Nothing is run.
import { elementsOf, lineFinder, membersOf, textOf, type Node } from '../json/tree';
import {
  checkLength,
  checkRepeats,
  dictionaryNode,
  listNode,
  propertyNode,
  type Field,
  type PlainData,
} from './data';
import { parametersOf, parsePython, partsOf, splitAt, type Syntax } from './python-syntax';
import { PythonValues } from './python-values';

/** Where a statement stands. */
interface Context {
  /** The function that it is in. */
  readonly within?: Syntax;
  /** It is in a branch or a loop, so it more likely belongs to play than to setting the world up. */
  readonly isConditional: boolean;
}

interface Program {
  readonly values: PythonValues;
  /** Every assignment, so that a name may repeat. */
  readonly assigned: { readonly field: Field; readonly context: Context }[];
}

/** Methods that give an object something, by the start of their names. */
const SETTER = /^(set|add|link|connect|put|place)_?/;

/** Changes a dictionary, as `rooms['Hall'] = ...` does. Only the function that made it may replace what it has. */
function put({ values }: Program, holder: Node, field: Field, { within }: Context): void {
  if (holder.type !== 'object' || !holder.children) return;
  const [key] = field;
  const isMaker = !within || (holder.offset >= within.from && holder.offset < within.to);
  if (values.within(holder, key) === undefined || isMaker) holder.children.push(propertyNode(field));
}

function bind(program: Program, target: Syntax, value: Node, context: Context): void {
  const { values, assigned } = program;
  const member = target.name === 'MemberExpression' ? values.memberOf(target) : undefined;
  const name = member ? member.key : values.sourceOf(target);
  if (name === undefined) return;
  if (member && !values.unknowns.has(member.holder)) {
    if (!context.isConditional) put(program, member.holder, [name, value], context);
    return;
  }
  // What `self.rooms` is given counts as the variable `rooms`.
  if (member && member.holder.type === 'null') return;
  assigned.push({ field: [name, value], context });
  const isKnown = !values.unknowns.has(value) && !context.isConditional;
  if (isKnown || !values.variables.has(name)) values.variables.set(name, value);
}

function assign(program: Program, statement: Syntax, context: Context): void {
  const parts = partsOf(statement).filter(({ name }) => name !== 'TypeDef');
  const sides = splitAt('AssignOp', parts).map((side) => side.filter(({ name }) => name !== ','));
  const given = sides.length > 1 ? (sides.pop() ?? []).map((part) => program.values.of(part)) : [];
  const whole = given.length > 1 ? listNode(given, statement.from) : given[0];
  for (const targets of sides)
    targets.forEach((target, index) => {
      const value = whole && targets.length > 1 ? elementsOf(whole)[index] : whole;
      if (value) bind(program, target, value, context);
    });
}

/** Follows `rooms += [hall]`. */
function extend({ values }: Program, statement: Syntax, { isConditional }: Context): void {
  const [target, sign, given] = partsOf(statement);
  if (!target || !sign || !given || values.sourceOf(sign) !== '+=' || isConditional) return;
  const [list, added] = [values.of(target), [...elementsOf(values.of(given))]];
  values.countRepeats(10 * added.length);
  if (list.type === 'array') for (const value of added) list.children?.push(value);
}

/** What `hall.set_description(text)`, `hall.link_room(tower, 'up')` or `hall.add_item(name, text)` gives its object. */
function fieldSetBy(method: string, given: readonly Node[], offset: number): Field | undefined {
  const [first, second] = given;
  const key = method.replace(SETTER, '') || method;
  if (!first || !SETTER.test(method)) return undefined;
  if (!second) return [key, first];
  const [word, value] = first.type === 'string' ? [first, second] : [second, first];
  if (word.type !== 'string') return [key, listNode([...given], offset)];
  const isLink = /^(link|connect)/.test(method);
  return [isLink ? 'exits' : key, dictionaryNode([[textOf(word) ?? '', value]], offset)];
}

/** Follows a call of a method that adds to a list, a dictionary or an object, and tells whether it was one. */
function followCall(program: Program, call: Syntax, context: Context): boolean {
  const { values } = program;
  if (call.firstChild?.name !== 'MemberExpression' || context.isConditional) return false;
  const { holder, key: method = '' } = values.memberOf(call.firstChild);
  const { children } = holder;
  if (!children) return false;
  const { inOrder, named } = values.argumentsOf(call);
  const [first] = inOrder;
  if (first && (method === 'extend' || method === 'update'))
    values.countRepeats(10 * (first.children?.length ?? 0));
  if (holder.type === 'array') {
    const added = method === 'extend' ? [...elementsOf(first)] : /^(append|add)$/.test(method) ? inOrder : [];
    for (const value of added) if (!values.unknowns.has(value)) children.push(value);
  } else if (method === 'update') {
    for (const field of [...membersOf(first), ...named]) put(program, holder, field, context);
  } else {
    const set = fieldSetBy(method, inOrder, call.from);
    for (const field of set ? [set, ...named] : SETTER.test(method) ? named : [])
      children.push(propertyNode(field));
  }
  return true;
}

function walk(program: Program, syntax: Syntax, context: Context): void {
  const { values, assigned } = program;
  const nameOf = (definition: Syntax | undefined) => {
    const name = definition?.getChild('VariableName');
    return name ? values.sourceOf(name) : '';
  };
  let inner = context;
  switch (syntax.name) {
    case 'AssignStatement':
      return assign(program, syntax, context);
    case 'UpdateStatement':
      return extend(program, syntax, context);
    case 'ExpressionStatement':
      if (syntax.firstChild?.name === 'CallExpression' && followCall(program, syntax.firstChild, context))
        return;
      break;
    case 'DictionaryExpression':
    case 'ArrayExpression': {
      // It is returned or handed on, or a syntax error has swallowed its assignment.
      const before = syntax.prevSibling?.name === 'AssignOp' ? syntax.prevSibling.prevSibling : null;
      const name = before ? values.sourceOf(before) : nameOf(context.within);
      assigned.push({ field: [name, values.of(syntax)], context });
      return;
    }
    case 'FunctionDefinition':
      inner = { within: syntax, isConditional: false };
      break;
    case 'IfStatement':
      if (/^if[\s(]*__name__/.test(values.sourceOf(syntax))) break;
      inner = { ...context, isConditional: true };
      break;
    case 'WhileStatement':
    case 'ForStatement':
    case 'MatchStatement':
      inner = { ...context, isConditional: true };
  }
  for (let part = syntax.firstChild; part; part = part.nextSibling) walk(program, part, inner);
}

/**
 * The data of a program, also of one with syntax errors. What is assigned outside any function comes first, and what
 * is assigned in a branch or a loop last. Throws, in words for the user, if it passes a limit.
 */
export function readPython(marked: string): PlainData {
  checkLength(marked, 'Python', 1);
  const text = marked.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const values = new PythonValues(text);
  const program: Program = { values, assigned: [] };
  try {
    const { script, faults } = parsePython(text);
    script.cursor().iterate(({ name, node }) => {
      const called = name === 'ClassDefinition' && node.getChild('VariableName');
      if (called) values.classes.set(values.sourceOf(called), parametersOf(text, node));
    });
    walk(program, script, { isConditional: false });
    const rank = ({ within, isConditional }: Context) => (isConditional ? 2 : within ? 1 : 0);
    const fields = program.assigned
      .sort((a, b) => rank(a.context) - rank(b.context))
      .map(({ field }) => field);
    const root = dictionaryNode(fields, 0);
    checkRepeats(root);
    return { language: 'python', root, lineOf: lineFinder(text), unknowns: values.unknowns, faults };
  } catch (error) {
    throw error instanceof RangeError ? new Error('This Python is nested too deeply to be a world.') : error;
  }
}
