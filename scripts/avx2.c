/* Int8 matrix products for x86 processors without VNNI.
 *
 * Products are summed in 16 bits, which doubles the speed, and widened once in each BLOCK of
 * terms. Operands are scaled so that the length of every block is bounded, and so its sum too.
 * The left operand is unsigned, offset by 128. The right takes 7 bits, so that a pair of products
 * cannot saturate, and is packed in panels: [n / width][k / 4][width][4]. */
#include <immintrin.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* A tile is two vectors wide, and as tall as the registers allow. Both sizes give the same sums. */
#ifdef __AVX512BW__
typedef __m512i ints;
typedef __m512 floats;
#define V(operation) _mm512_##operation
#define SCRATCH(number) "%%zmm" #number
#define EACH_ROW(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11)
enum { LANES = 16, ROWS = 12 };
#else
typedef __m256i ints;
typedef __m256 floats;
#define V(operation) _mm256_##operation
#define SCRATCH(number) "%%ymm" #number
#define EACH_ROW(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5)
enum { LANES = 8, ROWS = 6 };
#endif

enum { BLOCK = 128, RIGHT_PANEL = 2 * LANES, LEFT_PANEL = 24 };

static inline float scale_for(float top, float block_squares, int left) {
  return fmaxf(1e-20f, fmaxf(top / (left ? 127 : 63), sqrtf(block_squares) / (left ? 290 : 190)));
}

/* Clamps, since another worker may change a weight after its scale was chosen. */
static inline uint32_t rounded(float x, int left) {
  float most = left ? 127 : 63;
  return ((int)rintf(fminf(most, fmaxf(-most, x))) + (left ? 128 : 0)) & 255;
}

static inline float quantise_row(long n, const float *restrict x, uint8_t *restrict q, int left) {
  float top = 0, longest = 0;
  for (long b = 0; b < n; b += BLOCK) {
    float squares = 0;
    for (long j = b; j < b + BLOCK; j++) top = fmaxf(top, fabsf(x[j])), squares += x[j] * x[j];
    longest = fmaxf(longest, squares);
  }
  float scale = scale_for(top, longest, left), inverse = 1 / scale;
  for (long j = 0; j < n; j++) q[j] = rounded(x[j] * inverse, left);
  return scale;
}

/* Quantises each row of x. n is a multiple of BLOCK. */
void left_rows(long m, long n, const float *x, uint8_t *q, float *scale) {
  for (long i = 0; i < m; i++) scale[i] = quantise_row(n, x + i * n, q + i * n, 1);
}

void right_rows(long m, long n, const float *x, uint32_t *q, float *scale) {
  uint32_t row[n / 4];
  for (long i = 0; i < m; i++) {
    scale[i] = quantise_row(n, x + i * n, (uint8_t *)row, 0);
    uint32_t *to = q + i / RIGHT_PANEL * RIGHT_PANEL * n / 4 + i % RIGHT_PANEL;
    for (long j = 0; j < n / 4; j++) to[j * RIGHT_PANEL] = row[j];
  }
}

/* Quantises each column of x, padded with zeros to a multiple of 4, and adds it to sum if given. */
static inline void quantise_columns(long m, long n, const float *restrict x, uint32_t *restrict q, float *restrict scale,
                                    float *restrict sum, int left) {
  const long width = left ? LEFT_PANEL : RIGHT_PANEL, steps = (m + 3) / 4;
  float top[n], squares[n], longest[n], inverse[n], zeros[n];
  for (long j = 0; j < n; j++) top[j] = longest[j] = zeros[j] = 0;
  for (long b = 0; b < m; b += BLOCK) {
    memset(squares, 0, sizeof squares);
    for (long i = b; i < b + BLOCK && i < m; i++)
      for (long j = 0; j < n; j++) {
        float v = x[i * n + j];
        top[j] = fmaxf(top[j], fabsf(v)), squares[j] += v * v;
        if (left) sum[j] += v;
      }
    for (long j = 0; j < n; j++) longest[j] = fmaxf(longest[j], squares[j]);
  }
  for (long j = 0; j < n; j++) inverse[j] = 1 / (scale[j] = scale_for(top[j], longest[j], left));
  for (long s = 0; s < steps; s++) {
    const float *r[4];
    uint32_t fours[n];
    for (int i = 0; i < 4; i++) r[i] = 4 * s + i < m ? x + (4 * s + i) * n : zeros;
#pragma omp simd
    for (long j = 0; j < n; j++)
      fours[j] = rounded(r[0][j] * inverse[j], left) | rounded(r[1][j] * inverse[j], left) << 8 |
                 rounded(r[2][j] * inverse[j], left) << 16 | rounded(r[3][j] * inverse[j], left) << 24;
    for (long j = 0; j < n; j += width) memcpy(q + j * steps + s * width, fours + j, 4 * width);
  }
}

void left_columns(long m, long n, const float *x, uint32_t *q, float *scale, float *sum) {
  quantise_columns(m, n, x, q, scale, sum, 1);
}

void right_columns(long m, long n, const float *x, uint32_t *q, float *scale) {
  quantise_columns(m, n, x, q, scale, 0, 0);
}

/* One row of a tile. Written in assembly because compilers spill the sums. */
#define STEP(i)                                                                                        \
  asm("vpbroadcastd %2, " SCRATCH(14) ";"                                                              \
      "vpmaddubsw %3, " SCRATCH(14) ", " SCRATCH(15) "; vpaddw " SCRATCH(15) ", %0, %0;"               \
      "vpmaddubsw %4, " SCRATCH(14) ", " SCRATCH(14) "; vpaddw " SCRATCH(14) ", %1, %1"                \
      : "+v"(low##i), "+v"(high##i)                                                                    \
      : "m"(a[i * row_stride + s * step_stride]), "v"(b0), "v"(b1)                                     \
      : "xmm14", "xmm15");
#define BEGIN(i) ints low##i = start[2 * block], high##i = start[2 * block + 1];
#define WIDEN(i)                                                                                       \
  sums[i][0] = V(add_epi32)(sums[i][0], V(madd_epi16)(low##i, V(set1_epi16)(1)));                      \
  sums[i][1] = V(add_epi32)(sums[i][1], V(madd_epi16)(high##i, V(set1_epi16)(1)));

static inline void tile(long steps, const uint32_t *a, long row_stride, long step_stride, const ints *b,
                        const ints *start, volatile ints sums[ROWS][2]) {
  for (int i = 0; i < ROWS; i++) sums[i][0] = sums[i][1] = V(set1_epi32)(0);
  for (long s = 0, block = 0; s < steps; block++) {
    long end = s + BLOCK / 4 < steps ? s + BLOCK / 4 : steps;
    EACH_ROW(BEGIN)
    for (; s < end; s++) {
      ints b0 = b[2 * s], b1 = b[2 * s + 1];
      EACH_ROW(STEP)
    }
    EACH_ROW(WIDEN)
  }
}

/* The left operand is in panels and the product is added to y, or it is in rows and y is set. */
static inline void product(long m, long n, long steps, float *y, const uint32_t *left, const float *row,
                           const ints *right, const float *column, const float *bias, int panels) {
  const long blocks = (4 * steps + BLOCK - 1) / BLOCK, strip = 4 * LEFT_PANEL;
  /* Each block's sums start from what cancels the offset; they wrap, and still end right. */
  ints start[n / RIGHT_PANEL][2 * blocks], sums[ROWS][2];
  memset(start, 0, sizeof start);
  for (long p = 0; p < n / RIGHT_PANEL; p++)
    for (long s = 0; s < 2 * steps; s++) {
      ints *to = &start[p][s / (BLOCK / 2) * 2 + s % 2];
      *to = V(sub_epi16)(*to, V(maddubs_epi16)(V(set1_epi8)(-128), right[2 * p * steps + s]));
    }
  for (long top = 0; top < m; top += strip)
    for (long j = 0; j < n; j += RIGHT_PANEL)
      for (long i = top; i < top + strip && i < m; i += ROWS) {
        const uint32_t *a = panels ? left + (i - i % LEFT_PANEL) * steps + i % LEFT_PANEL : left + i * steps;
        for (long r = 0; r < ROWS; r++)
          for (long c = 0; c < RIGHT_PANEL; c += 16) __builtin_prefetch(y + (i + r) * n + j + c, 1);
        tile(steps, a, panels ? 1 : steps, panels ? LEFT_PANEL : 1, right + j * steps / LANES, start[j / RIGHT_PANEL], sums);
        for (long r = 0; r < ROWS && i + r < m; r++)
          for (long h = 0; h < 2; h++) {
            float *to = y + (i + r) * n + j + LANES * h;
            floats base = panels ? V(loadu_ps)(to) : bias ? V(loadu_ps)(bias + j + LANES * h) : V(setzero_ps)();
            V(storeu_ps)(to, base + V(cvtepi32_ps)(sums[r][h]) * V(loadu_ps)(column + j + LANES * h) * row[i + r]);
          }
      }
}

/* Sets y. left comes from left_rows, and has room for ROWS more rows. */
void multiply(long m, long n, float *y, const long *k, const uint32_t *left, const float *row, const ints *right,
              const float *column, const float *bias) {
  product(m, n, *k / 4, y, left, row, right, column, bias, 0);
}

/* Adds to y. left comes from left_columns. */
void multiply_add(long m, long n, float *y, const long *k, const uint32_t *left, const float *row, const ints *right,
                  const float *column) {
  product(m, n, (*k + 3) / 4, y, left, row, right, column, 0, 1);
}
