/* Conversions around the int8 matrix products of int8.py. Matrices are row-major, m by n. */
#include <math.h>
#include <stdint.h>

/* Quantises x * column (1 if NULL), with a scale for each row. */
void by_rows(long m, long n, const float *restrict x, const float *restrict column, int8_t *restrict q,
             float *restrict scale) {
  for (long i = 0; i < m; i++, x += n, q += n) {
    float top = 1e-20f;
    for (long j = 0; j < n; j++) top = fmaxf(top, fabsf(column ? x[j] * column[j] : x[j]));
    scale[i] = top / 127;
    for (long j = 0; j < n; j++) q[j] = (int)rintf((column ? x[j] * column[j] : x[j]) * (127 / top));
  }
}

/* Quantises x * row, with a scale for each column, and adds each column of x to sum. */
void by_columns(long m, long n, const float *restrict x, const float *restrict row, int8_t *restrict q,
                float *restrict scale, float *restrict sum) {
  float inverse[n];
  for (long j = 0; j < n; j++) scale[j] = 1e-20f;
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++) {
      scale[j] = fmaxf(scale[j], fabsf(x[i * n + j] * row[i]));
      sum[j] += x[i * n + j];
    }
  for (long j = 0; j < n; j++) inverse[j] = 1 / (scale[j] /= 127);
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++) q[i * n + j] = (int)rintf(x[i * n + j] * row[i] * inverse[j]);
}

/* Scales a product back to floats in place; column and bias are both given or both NULL. */
void restore(long m, long n, void *product, const float *restrict row, const float *restrict column,
             const float *restrict bias) {
  union { int32_t i; float f; } *p = product;
  for (long i = 0; i < m; i++, p += n)
    for (long j = 0; j < n; j++) p[j].f = column ? p[j].i * row[i] * column[j] + bias[j] : p[j].i * row[i];
}

/* Adds a scaled product to sum. */
void accumulate(long m, long n, const int32_t *restrict p, const float *restrict row, float *restrict sum) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++) sum[i * n + j] += p[i * n + j] * row[i];
}

/* Both sizes are multiples of 16. */
void transpose(long m, long n, const int8_t *restrict x, int8_t *restrict t) {
  for (long i = 0; i < m; i += 16)
    for (long j = 0; j < n; j += 16)
      for (long b = 0; b < 16; b++)
        for (long a = 0; a < 16; a++) t[(j + b) * m + i + a] = x[(i + a) * n + j + b];
}
