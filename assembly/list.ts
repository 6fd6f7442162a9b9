import { allocateList } from "./arena";
import { CHECKED, checkBounds } from "./checks";

/** A typed view of memory: just the address of entry 0. Only the checked build tests its bounds. */
@unmanaged
export class List<T> {
  [key: number]: T;

  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(this.address(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(this.address(index), value);
  }

  /** The same memory, seen from `index` on. */
  @inline
  from(index: i32): List<T> {
    return changetype<List<T>>(this.address(index, 0));
  }

  /** Where `count` entries start, from `index` on. */
  @inline
  address(index: i32, count: i32 = 1): usize {
    const address = changetype<usize>(this) + <usize>index * sizeof<T>();
    if (CHECKED) checkBounds(changetype<usize>(this), address, <usize>count * sizeof<T>());
    return address;
  }
}

export function createList<T>(length: i32): List<T> {
  return changetype<List<T>>(allocateList(<usize>length * sizeof<T>()));
}

export function createZeros<T>(length: i32): List<T> {
  const list = createList<T>(length);
  memory.fill(changetype<usize>(list), 0, <usize>length * sizeof<T>());
  return list;
}
