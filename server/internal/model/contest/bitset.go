package contest

// A bitSet is a set of the numbers below some size.
type bitSet []byte

func newBitSet(size int) bitSet { return make(bitSet, (size+7)/8) }

func (s bitSet) has(n int32) bool { return s[n/8]&(1<<(n%8)) != 0 }

func (s bitSet) add(n int32) { s[n/8] |= 1 << (n % 8) }
