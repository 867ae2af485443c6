package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/agent"
)

// taskOptions are the flags of every command that starts a run.
type taskOptions struct {
	input, memoryKey string
	attach           []string
	asJSON, dryRun   bool
}

func (o *taskOptions) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.input, "input", "", "`JSON` to give the agent with the task")
	cmd.Flags().StringVar(&o.memoryKey, "memory-key", "", "the `key` of the conversation to continue")
	cmd.Flags().StringArrayVar(&o.attach, "attach", nil, "a `file` or link to give the agent with the task")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "make reads, and only list writes")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print only the run, as JSON")
}

// task reads the task, from standard input if it is "-".
func (o *taskOptions) task(sys System, message string) (agent.Task, error) {
	task := agent.Task{Message: message, MemoryKey: o.memoryKey}
	if o.dryRun {
		task.Policy = agent.DryRun()
	}
	for _, source := range o.attach {
		file, err := attachment(source)
		if err != nil {
			return task, err
		}
		task.Attachments = append(task.Attachments, file)
	}
	if message == "-" {
		text, err := io.ReadAll(sys.In)
		if err != nil {
			return task, err
		}
		task.Message = strings.TrimSpace(string(text))
	}
	err := jsonFlag("input", o.input, &task.Input)
	return task, err
}

// jsonFlag reads a flag that may have been left out.
func jsonFlag(name, text string, dest *json.RawMessage) error {
	if text == "" {
		return nil
	}
	if err := json.Unmarshal([]byte(text), dest); err != nil {
		return fmt.Errorf("--%s is not JSON: %w", name, err)
	}
	return nil
}

func attachment(source string) (agent.Attachment, error) {
	if strings.HasPrefix(source, "http://") || strings.HasPrefix(source, "https://") {
		return agent.Attachment{URL: source}, nil
	}
	if info, err := os.Stat(source); err == nil && info.Size() > agent.MaxAttachment {
		return agent.Attachment{}, fmt.Errorf("%s is larger than %d MiB", source, agent.MaxAttachment>>20)
	}
	data, err := os.ReadFile(source)
	return agent.Attachment{Name: filepath.Base(source), Data: data}, err
}

// taskArgs accepts a name and a task. The task may be left out where there is an input.
func taskArgs(name string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 && (cmd.Flags().Changed("input") || cmd.Flags().Changed("workflow")) {
			return nil
		}
		return exactly(name, "the task")(cmd, args)
	}
}
