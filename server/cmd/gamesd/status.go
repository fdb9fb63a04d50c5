package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

// statusTimeout is how long a running server may take to answer.
const statusTimeout = 4 * time.Second

const damageWarning = "the server has met damage in the store, so some matches cannot be shown: run `gamesd check`"

func statusCommand(at *location) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Say whether the server is running, how busy it is, and how full its disk",
		Args:  cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one line of JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var report interface{ print(io.Writer) error }
		var err error
		if at.inDatabase() {
			report, err = readClusterStatus(cmd.Context(), at)
		} else {
			report, err = readStatus(cmd.Context(), at.dir)
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
		}
		return report.print(cmd.OutOrStdout())
	}
	return cmd
}

type statusReport struct {
	Running bool `json:"running"`
	*runningStatus
	DiskUsedBytes  uint64 `json:"diskUsedBytes"`
	DiskFreeBytes  uint64 `json:"diskFreeBytes"`
	DiskNearlyFull bool   `json:"diskNearlyFull"`
	unservable     error
}

type runningStatus struct {
	ProcessID     int64  `json:"processId"`
	Version       string `json:"version"`
	UptimeSeconds int64  `json:"uptimeSeconds"`
	StoreFailed   bool   `json:"storeFailed"`
	DamageMet     bool   `json:"damageMet"`
	Players       int32  `json:"players"`
	LiveMatches   int32  `json:"liveMatches"`
	Streams       int32  `json:"streams"`
	ThinkingQueue int32  `json:"thinkingQueue"`
}

func readStatus(ctx context.Context, dataDir string) (r statusReport, err error) {
	if err := directoryStore(dataDir).Exists(); err != nil {
		return r, err
	}
	space, err := disk.SpaceAt(dataDir)
	if err != nil {
		return r, fmt.Errorf("cannot measure the disk of %s: %w", dataDir, err)
	}
	r.DiskUsedBytes, r.DiskFreeBytes, r.DiskNearlyFull = sizeOfFiles(dataDir), space.Free, space.NearlyFull()
	r.unservable = datadir.CheckServable(disk.OS, dataDir)
	r.runningStatus, err = askServer(ctx, dataDir)
	r.Running = r.runningStatus != nil
	return r, err
}

// sizeOfFiles leaves out the files that a running server removes meanwhile.
func sizeOfFiles(dir string) (bytes uint64) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if info, err := entry.Info(); err == nil {
				bytes += uint64(info.Size())
			}
		}
		return nil
	})
	return bytes
}

// askServer returns nil if no server is running. It does not try the directory's lock, which
// would make a server fail that is starting just then.
func askServer(ctx context.Context, dataDir string) (s *runningStatus, err error) {
	ctx, cancel := context.WithTimeout(ctx, statusTimeout)
	defer cancel()
	holder := datadir.LastHolder(dataDir)
	socket, err := datadir.Dial(ctx, holder.Socket)
	switch {
	case ctx.Err() != nil:
		return nil, holder.Unresponsive()
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%w: run this as the server's user", err)
	case err != nil:
		return nil, nil
	}
	err = withControl(socket, func(client control.ControlServiceClient) error {
		resp, err := client.GetStatus(ctx, &control.GetStatusRequest{})
		s = &runningStatus{
			ProcessID: resp.GetProcessId(), Version: resp.GetVersion(), UptimeSeconds: resp.GetUptime().GetSeconds(), StoreFailed: !resp.GetWritable(),
			DamageMet: resp.GetDamageMet(),
			Players:   resp.GetPlayers(), LiveMatches: resp.GetLiveMatches(), Streams: resp.GetStreams(), ThinkingQueue: resp.GetThinkingQueue(),
		}
		return err
	})
	return s, err
}

func (r statusReport) print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name string, value any) { fmt.Fprintf(table, "%s\t%v\n", name, value) }
	if r.Running {
		row("server", fmt.Sprint("running, as process ", r.ProcessID))
		row("version", cmp.Or(r.Version, "unknown: the server is part of another program"))
		row("uptime", time.Duration(r.UptimeSeconds)*time.Second)
		row("players", r.Players)
		row("live matches", r.LiveMatches)
		row("streams", r.Streams)
		row("thinking queue", r.ThinkingQueue)
	} else {
		row("server", "not running")
	}
	row("disk used", formatBytes(r.DiskUsedBytes))
	row("disk free", formatBytes(r.DiskFreeBytes))
	if r.DiskNearlyFull {
		row("warning", "the disk is nearly full, so new players, matches, saves and undos are refused: free some of it")
	}
	if r.Running && r.StoreFailed {
		row("warning", "a write has failed, so all changes are refused: see the log, mend the disk and restart")
	}
	if r.Running && r.DamageMet {
		row("warning", damageWarning)
	}
	if r.unservable != nil {
		row("warning", r.unservable)
	}
	return table.Flush()
}

func formatBytes(bytes uint64) string {
	if bytes < 1<<30 {
		return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
	}
	return fmt.Sprintf("%.1f GiB", float64(bytes)/(1<<30))
}
