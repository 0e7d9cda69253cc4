package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics has its own registry, so a program can mount several servers.
type metrics struct {
	handler            http.Handler
	requests           *prometheus.CounterVec
	seconds            *prometheus.HistogramVec
	moves              *prometheus.CounterVec
	appending          prometheus.Histogram
	conflicts, expired prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("turnstate_", registry))
	gauge := func(name, help string, value func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	gauge("queue_length", "Turns waiting or running.", func() int { return len(s.turns) })
	gauge("queue_capacity", "Turns that may be waiting or running.", func() int { return cap(s.turns) })
	gauge("conversation_cache_bytes", "Size of the cached conversations, as stored.", s.conversations.bytes)
	gauge("schema_cache_bytes", "Size of the cached schemas, as JSON.", s.schemas.bytes)
	buckets := prometheus.ExponentialBuckets(0.001, 2, 16)
	return &metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		seconds: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "request_seconds", Help: "Time to answer requests that were not shed.", Buckets: buckets}, []string{"route"}),
		moves: with.NewCounterVec(prometheus.CounterOpts{
			Name: "moves_total", Help: "Inputs applied, by the next move."}, []string{"move"}),
		appending: with.NewHistogram(prometheus.HistogramOpts{
			Name: "append_seconds", Help: "Time to make an input durable.", Buckets: buckets}),
		conflicts: with.NewCounter(prometheus.CounterOpts{
			Name: "conflicts_total", Help: "Writes that lost a race with another replica."}),
		expired: with.NewCounter(prometheus.CounterOpts{
			Name: "expired_total", Help: "Conversations deleted by expiry."}),
	}
}

func (m *metrics) observe(route string, status int, elapsed time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	if status != http.StatusTooManyRequests {
		m.seconds.WithLabelValues(route).Observe(elapsed.Seconds())
	}
}

func (m *metrics) serve(w http.ResponseWriter, r *http.Request) error {
	m.handler.ServeHTTP(w, r)
	return nil
}
