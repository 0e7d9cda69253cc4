/* What PyTorch lacks for fast training on a CPU: the conversions around int8 matrix products,
 * sparse attention and GELU. Matrices are row-major, m by n. HEADS and HEAD (its width) are given
 * to the compiler. */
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

/* Attention along edges. Each of the m rows of qkv holds a token's query, key and value, and
 * token i attends to to[e] for first[i] <= e < first[i + 1]. weights has LANES floats an edge. */
enum { WIDTH = HEADS * HEAD, LANES = (HEADS + 15) / 16 * 16 };

static inline void dots(const float *restrict a, const float *restrict b, float *restrict out) {
  for (int h = 0; h < HEADS; h++) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int d = 0; d < HEAD; d++) sum += a[h * HEAD + d] * b[h * HEAD + d];
    out[h] = sum;
  }
}

static inline void add_scaled(float *restrict sum, const float *restrict by_head, const float *restrict x) {
#pragma GCC unroll 16
  for (int h = 0; h < HEADS; h++)
#pragma omp simd
    for (int d = 0; d < HEAD; d++) sum[h * HEAD + d] += by_head[h] * x[h * HEAD + d];
}

void attend(long m, long n, const float *restrict qkv, const int64_t *first, const int64_t *to, const float *bias,
            float (*restrict weights)[LANES], float *restrict out) {
  for (long i = 0; i < m; i++) {
    float top[LANES], total[LANES] = {0}, sum[WIDTH] = {0};
    for (int h = 0; h < LANES; h++) top[h] = -1e30f;
    for (long e = first[i]; e < first[i + 1]; e++) {
      for (int h = 0; h < LANES; h++) weights[e][h] = 0;
      dots(qkv + i * n, qkv + to[e] * n + WIDTH, weights[e]);
    }
    for (long e = first[i]; e < first[i + 1]; e++)
#pragma omp simd
      for (int h = 0; h < LANES; h++) top[h] = fmaxf(top[h], weights[e][h] = weights[e][h] / sqrtf(HEAD) + bias[e]);
    for (long e = first[i]; e < first[i + 1]; e++)
#pragma omp simd
      for (int h = 0; h < LANES; h++) total[h] += weights[e][h] = expf(fmaxf(weights[e][h] - top[h], -60));
    for (long e = first[i]; e < first[i + 1]; e++) {
#pragma omp simd
      for (int h = 0; h < LANES; h++) weights[e][h] /= total[h];
      add_scaled(sum, weights[e], qkv + to[e] * n + 2 * WIDTH);
    }
    for (int d = 0; d < WIDTH; d++) out[i * WIDTH + d] = sum[d];
  }
}

/* Adds to dqkv. */
void attend_back(long m, long n, const float *restrict qkv, const int64_t *first, const int64_t *to,
                 const float (*weights)[LANES], const float *out, const float *dout, float *restrict dqkv) {
  for (long i = 0; i < m; i++) {
    float mean[LANES] = {0}, dscore[LANES] = {0}, dq[WIDTH] = {0};
    dots(dout + i * WIDTH, out + i * WIDTH, mean);
    for (long e = first[i]; e < first[i + 1]; e++) {
      long key = to[e] * n + WIDTH, value = key + WIDTH;
      dots(dout + i * WIDTH, qkv + value, dscore);
      add_scaled(dqkv + value, weights[e], dout + i * WIDTH);
#pragma omp simd
      for (int h = 0; h < LANES; h++) dscore[h] = weights[e][h] * (dscore[h] - mean[h]) / sqrtf(HEAD);
      add_scaled(dq, dscore, qkv + key);
      add_scaled(dqkv + key, dscore, qkv + i * n);
    }
    for (int d = 0; d < WIDTH; d++) dqkv[i * n + d] += dq[d];
  }
}

/* GELU and its slope, from Abramowitz and Stegun's formula 7.1.28 for erf. */
void gelu(long m, long n, const float *restrict x, float *restrict y, float *restrict slope) {
  static const float a[] = {0.0705230784f, 0.0422820123f, 0.0092705272f, 0.0001520143f, 0.0002765672f, 0.0000430638f};
  for (long i = 0; i < m * n; i++) {
    float z = fminf(fabsf(x[i]) * (float)M_SQRT1_2, 5);
    float p = 1 + z * (a[0] + z * (a[1] + z * (a[2] + z * (a[3] + z * (a[4] + z * a[5])))));
    float dp = a[0] + z * (2 * a[1] + z * (3 * a[2] + z * (4 * a[3] + z * (5 * a[4] + z * 6 * a[5]))));
    float r = 1 / p, r2 = r * r, r4 = r2 * r2, r8 = r4 * r4, tail = 0.5f * r8 * r8;
    float below = 0.5f + copysignf(0.5f - tail, x[i]);
    y[i] = x[i] * below;
    slope[i] = below + copysignf(16 * z * dp * r * tail, x[i]);
  }
}
