// Arithmetic on a vector `V` of lanes of type `T`. With SIMD, `V` is `v128`. Without it, `V` is `T`
// itself, a vector of one lane, so the same kernel source serves both builds.

import { List } from "../list";

export class Lanes {
  @inline
  static count<T, V>(): i32 {
    return <i32>(sizeof<V>() / sizeof<T>());
  }

  /** No less than any sum that the lane type is chosen for. Integer lanes are unsigned. */
  @inline
  static infinity<T>(): T {
    if (isFloat<T>()) return <T>Infinity;
    else return <T>-1;
  }

  @inline
  static splat<T, V>(value: T): V {
    if (isVector<V>()) return v128.splat<T>(value);
    else return value;
  }

  /** `list[index]` in every lane. One instruction, where a load and a `splat` are three. */
  @inline
  static loadSplat<T, V>(list: List<T>, index: i32): V {
    if (isVector<V>()) return v128.load_splat<T>(list.address(index));
    else return list[index];
  }

  @inline
  static first<T, V>(vector: V): T {
    if (isVector<V>()) return v128.extract_lane<T>(vector, 0);
    else return vector;
  }

  /** One lane, copied to all. */
  @inline
  static broadcast<T, V>(vector: V, lane: i32): V {
    if (!isVector<V>()) return vector;
    else {
      const bytes = v128(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
      const ofLaneZero = v128.and(bytes, i8x16.splat(<i8>(sizeof<T>() - 1)));
      return v128.swizzle(vector, v128.or(ofLaneZero, i8x16.splat(<i8>(lane * sizeof<T>()))));
    }
  }

  @inline
  static add<T, V>(a: V, b: V): V {
    if (isVector<V>()) return v128.add<T>(a, b);
    else return a + b;
  }

  /** `min(best, max(left, right))`: the step that the whole recurrence is made of. */
  @inline
  static relax<T, V>(best: V, left: V, right: V): V {
    if (!isVector<V>()) {
      const worse = select<V>(left, right, left > right);
      return select<V>(worse, best, worse < best);
    } else if (isFloat<T>()) {
      // No price is NaN, so the plain `min` and `max`, several times slower, are not needed.
      return v128.pmin<T>(best, v128.pmax<T>(left, right));
    } else {
      return v128.min<T>(best, v128.max<T>(left, right));
    }
  }
}
