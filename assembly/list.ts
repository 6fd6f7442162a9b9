import { allocate } from "./arena";

/** A typed view of memory: just the address of entry 0, with no length and no bounds checks. */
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
    return changetype<List<T>>(this.address(index));
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + <usize>index * sizeof<T>();
  }
}

export function createList<T>(length: i32): List<T> {
  return changetype<List<T>>(allocate(<usize>length * sizeof<T>()));
}
