package server

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker"
)

const (
	envChildStore = "TURNSTATE_TEST_CHILD_STORE"
	envChildModel = "TURNSTATE_TEST_CHILD_MODEL"
)

// TestMain lets the test binary stand in for a server process.
func TestMain(m *testing.M) {
	place := os.Getenv(envChildStore)
	if place == "" {
		os.Exit(m.Run())
	}
	t := scripted(&literal{}, shop)
	if os.Getenv(envChildModel) == "real" {
		t = must(openModel())
	}
	s := must(New(t, must(openPlace(place)), Options{Logger: slog.New(slog.NewJSONHandler(io.Discard, nil))}))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("http://%s\n", listener.Addr())
	go func() { panic(http.Serve(listener, s)) }()
	_, _ = io.Copy(io.Discard, os.Stdin) // ends with the parent
}

type child struct {
	cmd *exec.Cmd
	url string
}

// startChild starts a server whose model is "scripted" or "real".
func startChild(t testing.TB, place, model string) child {
	t.Helper()
	c := child{cmd: exec.Command(must(os.Executable()))}
	c.cmd.Env = append(os.Environ(), envChildStore+"="+place, envChildModel+"="+model)
	c.cmd.Stderr = os.Stderr
	must(c.cmd.StdinPipe())
	out := must(c.cmd.StdoutPipe())
	check(t, c.cmd.Start())
	t.Cleanup(c.kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	c.url = strings.TrimSpace(line)
	return c
}

// kill sends SIGKILL. It can be repeated.
func (c child) kill() {
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait()
}

func TestKillUnderLoad(t *testing.T) {
	const kills, writers = 20, 8
	text := func(n int) string { return fmt.Sprintf(">Order; address=%d Elm St", n) }
	onEachStore(t, func(t *testing.T, place string) {
		random := rand.New(rand.NewPCG(6, 9))
		var paths [writers]string
		var acknowledged [writers]int
		unacknowledged := 0 // stored, but killed before the answer
		for round := 0; ; round++ {
			process := startChild(t, place, "scripted")
			s := &site{t: t, url: process.url}
			for w := range writers {
				if round == 0 {
					paths[w] = s.create("")
				}
				turns := as[tracker.Snapshot](must(exchange("GET", s.url+paths[w], ""))).Turns
				extra := len(turns) - acknowledged[w]
				if extra < 0 || extra > 1 {
					t.Fatalf("after kill %d: %d turns are stored, and %d were acknowledged", round, len(turns), acknowledged[w])
				}
				unacknowledged += extra
				for n, stored := range turns {
					if stored.Text != text(n) {
						t.Fatalf("after kill %d: turn %d is %q", round, n, stored.Text)
					}
				}
			}
			if round == kills {
				break
			}

			// Each writer starts with a retry of the turn that was cut off.
			var group sync.WaitGroup
			progress := make(chan struct{}, 4*writers)
			for w := range writers {
				group.Go(func() {
					for {
						n := acknowledged[w]
						a, err := exchange("POST", s.url+paths[w]+"/turns", turn(text(n)), "Idempotency-Key", fmt.Sprint(n))
						if err != nil {
							return
						} else if a.status != 200 || as[tracker.Update](a).Turn != n {
							t.Errorf("turn %d: %s", n, a.body)
							return
						}
						acknowledged[w]++
						select {
						case progress <- struct{}{}:
						default:
						}
					}
				})
			}
			eventually(t, "load", func() bool { return len(progress) == cap(progress) || t.Failed() })
			time.Sleep(time.Duration(random.IntN(5000)) * time.Microsecond)
			process.kill()
			group.Wait()
		}
		t.Logf("%d kills; turns acknowledged: %v; stored but cut off before the answer: %d", kills, acknowledged, unacknowledged)
	})
}
