;; The networks' arithmetic, four numbers at a time. `npm run assemble` turns it into kernel.json.
;; Addresses, strides and widths are in bytes, and a width is a multiple of 16. Every step is plain IEEE 754 in a
;; fixed order, so all machines get the same digits.
(module
  (import "host" "memory" (memory 1))

  (func (export "clear") (param $at i32) (param $size i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $at) (local.get $size)))
    (loop $next
      (v128.store (local.get $at) (v128.const f32x4 0 0 0 0))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end)))))

  ;; Zeroes each number whose gate is not positive. Gating a matrix by itself is ReLU.
  (func (export "gate") (param $at i32) (param $gates i32) (param $size i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $at) (local.get $size)))
    (loop $next
      (v128.store (local.get $at)
        (v128.and (v128.load (local.get $at)) (f32x4.gt (v128.load (local.get $gates)) (v128.const f32x4 0 0 0 0))))
      (local.set $gates (i32.add (local.get $gates) (i32.const 16)))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end)))))

  ;; Adds rows to rows. Two lists of row numbers say which goes to which.
  (func (export "add")
    (param $to i32) (param $toRows i32) (param $from i32) (param $fromRows i32) (param $rows i32) (param $width i32)
    (local $target i32) (local $source i32) (local $end i32)
    (loop $row
      (local.set $target (i32.add (local.get $to) (i32.mul (i32.load (local.get $toRows)) (local.get $width))))
      (local.set $source (i32.add (local.get $from) (i32.mul (i32.load (local.get $fromRows)) (local.get $width))))
      (local.set $end (i32.add (local.get $target) (local.get $width)))
      (loop $next
        (v128.store (local.get $target) (f32x4.add (v128.load (local.get $target)) (v128.load (local.get $source))))
        (local.set $source (i32.add (local.get $source) (i32.const 16)))
        (br_if $next (i32.lt_u (local.tee $target (i32.add (local.get $target) (i32.const 16))) (local.get $end))))
      (local.set $toRows (i32.add (local.get $toRows) (i32.const 4)))
      (local.set $fromRows (i32.add (local.get $fromRows) (i32.const 4)))
      (br_if $row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

  ;; Adds left × right to a matrix. $along and $down are the column and row strides of left, so swapping them
  ;; transposes it. About half of left is zeros, which are skipped.
  (func (export "multiply")
    (param $to i32) (param $left i32) (param $along i32) (param $down i32) (param $right i32)
    (param $rows i32) (param $depth i32) (param $width i32)
    (local $factors i32) (local $factor i32) (local $column i32) (local $at i32) (local $row i32) (local $bits i32)
    (local $last i32) (local $x v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $last (i32.add (local.get $right) (i32.mul (local.get $depth) (local.get $width))))
    (loop $eachRow
      ;; List the nonzero factors at the start of memory, each with the address of its row of right, without branching.
      (local.set $factors (i32.const 0))
      (local.set $at (local.get $left))
      (local.set $row (local.get $right))
      (loop $list
        (i32.store (local.get $factors) (local.tee $bits (i32.load (local.get $at))))
        (i32.store offset=4 (local.get $factors) (local.get $row))
        (local.set $factors
          (i32.add (local.get $factors) (i32.shl (i32.ne (local.get $bits) (i32.const 0)) (i32.const 3))))
        (local.set $at (i32.add (local.get $at) (local.get $along)))
        (br_if $list (i32.lt_u (local.tee $row (i32.add (local.get $row) (local.get $width))) (local.get $last))))

      (local.set $column (i32.const 0))
      (if (local.get $factors) (then
        ;; Thirty-two columns at a time stay in registers.
        (loop $wide (if (i32.le_u (i32.add (local.get $column) (i32.const 128)) (local.get $width)) (then
          (local.set $at (i32.add (local.get $to) (local.get $column)))
          (local.set $a (v128.load offset=0 (local.get $at)))
          (local.set $b (v128.load offset=16 (local.get $at)))
          (local.set $c (v128.load offset=32 (local.get $at)))
          (local.set $d (v128.load offset=48 (local.get $at)))
          (local.set $e (v128.load offset=64 (local.get $at)))
          (local.set $f (v128.load offset=80 (local.get $at)))
          (local.set $g (v128.load offset=96 (local.get $at)))
          (local.set $h (v128.load offset=112 (local.get $at)))
          (local.set $factor (i32.const 0))
          (loop $sum
            (local.set $x (v128.load32_splat (local.get $factor)))
            (local.set $row (i32.add (i32.load offset=4 (local.get $factor)) (local.get $column)))
            (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $row)))))
            (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $row)))))
            (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $row)))))
            (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $row)))))
            (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $row)))))
            (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $row)))))
            (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $row)))))
            (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $row)))))
            (br_if $sum (i32.lt_u (local.tee $factor (i32.add (local.get $factor) (i32.const 8))) (local.get $factors))))
          (v128.store offset=0 (local.get $at) (local.get $a))
          (v128.store offset=16 (local.get $at) (local.get $b))
          (v128.store offset=32 (local.get $at) (local.get $c))
          (v128.store offset=48 (local.get $at) (local.get $d))
          (v128.store offset=64 (local.get $at) (local.get $e))
          (v128.store offset=80 (local.get $at) (local.get $f))
          (v128.store offset=96 (local.get $at) (local.get $g))
          (v128.store offset=112 (local.get $at) (local.get $h))
          (local.set $column (i32.add (local.get $column) (i32.const 128)))
          (br $wide))))

        (loop $narrow (if (i32.lt_u (local.get $column) (local.get $width)) (then
          (local.set $at (i32.add (local.get $to) (local.get $column)))
          (local.set $a (v128.load (local.get $at)))
          (local.set $factor (i32.const 0))
          (loop $sum
            (local.set $x (v128.load32_splat (local.get $factor)))
            (local.set $row (i32.add (i32.load offset=4 (local.get $factor)) (local.get $column)))
            (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load (local.get $row)))))
            (br_if $sum (i32.lt_u (local.tee $factor (i32.add (local.get $factor) (i32.const 8))) (local.get $factors))))
          (v128.store (local.get $at) (local.get $a))
          (local.set $column (i32.add (local.get $column) (i32.const 16)))
          (br $narrow))))))

      (local.set $to (i32.add (local.get $to) (local.get $width)))
      (local.set $left (i32.add (local.get $left) (local.get $down)))
      (br_if $eachRow (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
