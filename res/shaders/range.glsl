// A range as a number from 0 to 1, which a byte keeps to within 3%.
const float LEAST_RANGE = 1.0 / 32.0;

float packed_range(float range) {
    return log2(max(range, LEAST_RANGE) / LEAST_RANGE) / log2(VIEW_DISTANCE / LEAST_RANGE);
}

float unpacked_range(float share) {
    return LEAST_RANGE * exp2(share * log2(VIEW_DISTANCE / LEAST_RANGE));
}
