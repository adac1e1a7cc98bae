using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Understudy
{
    /// <summary>One task to do. Times are in seconds from the start of the observation.</summary>
    public sealed class Step
    {
        public ModelTask Task;
        public double Wait, Start, End;

        public double Duration => End - Start;
    }

    /// <summary>One pass through a procedure, such as a visit. Nothing is decided until the next step is asked for.</summary>
    public sealed class Observation
    {
        const int MostMovesWithoutAStep = 10000;

        /// <summary>Asked whenever an input is read. It is given the value that the model drew, and may return that.</summary>
        public Func<ModelInput, object, object> Answer = (input, drawn) => drawn;
        /// <summary>The time of day in minutes, given the seconds that the steps have taken so far.</summary>
        public Func<double, double> MinuteOfDay = seconds => (9 * 60 + seconds / 60) % 1440;

        readonly Model model;
        readonly Random random;
        readonly DrawnInputs inputs;
        readonly History history = new History();
        readonly IEnumerator<Step> steps;
        double nowMs;
        int movesWithoutAStep;
        bool followsData;

        /// <param name="procedure">Its name or id. Left out, the main procedure.</param>
        public Observation(Model model, Random random, string procedure = null)
        {
            this.model = model;
            this.random = random;
            inputs = new DrawnInputs(model, random);
            steps = Call(string.IsNullOrEmpty(procedure) ? model.Procedures[0] : model.ProcedureCalled(procedure)).GetEnumerator();
        }

        /// <summary>Null once the observation has ended.</summary>
        public Step Next() => steps.MoveNext() ? steps.Current : null;

        IEnumerable<Step> Call(Procedure procedure)
        {
            var pairs = procedure.Pairs.Where(pair => !pair.HasNodes && pair.Status != "rejected" && procedure.Closing(pair) != null)
                .Concat(model.Pairs.Where(pair => pair.HasNodes && pair.Status == "confirmed")).ToArray();
            var passes = procedure.Nodes.Keys.ToDictionary(id => id, _ => 0);
            for (var node = procedure.Nodes["start"]; node.Kind != "end";)
            {
                var next = Leave(node, procedure, passes[node.Id]);
                if (node.Kind == "decision")
                {
                    passes[node.Id]++;
                    inputs.AfterDecision();
                }
                node = next;
                var isOutOfTurn = pairs.Any(pair => next.Counters.Contains(history.IsOpen(pair) ? pair.Opens : pair.Closes));
                if (node.Task == null || isOutOfTurn) continue;
                foreach (var step in Do(node)) yield return step;
            }
            var toClose = pairs.Where(pair => pair.MustClose && procedure.Pairs.Contains(pair) && procedure.Closing(pair) != null).ToArray();
            while (toClose.Any(history.IsOpen))
            {
                var latest = toClose.Where(history.IsOpen).OrderByDescending(pair => history.LastDone(pair.Opens)).First();
                foreach (var step in Do(procedure.Closing(latest))) yield return step;
            }
        }

        Node Leave(Node node, Procedure procedure, int passes)
        {
            if (++movesWithoutAStep > MostMovesWithoutAStep)
                throw new InvalidOperationException("The loop through " + node.Id + " goes round without ever doing a task.");
            Func<Json, object> valueOf = operand => ValueOf(operand, passes);
            var exits = node.Rules.First(rule => rule.When.All(condition => condition.Holds(valueOf))).Exits;
            var picked = Distribution.Pick(model.Habits.Weigh(exits, procedure, history, valueOf), random);
            if (picked < 0) throw new InvalidOperationException("Nothing follows " + node.Id + ".");
            return procedure.Nodes[exits[picked].To];
        }

        IEnumerable<Step> Do(Node node)
        {
            var task = model.Tasks[node.Task];
            history.Count(node);
            if (model.Habits.Seen.Contains(node.Id)) history.Seen.Add(node.Id);
            if (task.Opens != null)
            {
                foreach (var step in Call(model.ProcedureCalled(task.Opens))) yield return step;
                yield break;
            }
            // Observed waits were measured between steps of the data.
            var waits = followsData || (history.Tasks.Count > 0 && !task.IsWaitObserved);
            followsData |= node.IsFromData;
            var waitMs = waits ? Math.Round(task.WaitMs.Draw(random)) : 0;
            var startMs = nowMs + waitMs;
            nowMs = startMs + Math.Max(1, Math.Round(task.DurationMs.Draw(random)));
            history.Tasks.Add(task.Id);
            movesWithoutAStep = 0;
            yield return new Step { Task = task, Wait = waitMs / 1000, Start = startMs / 1000, End = nowMs / 1000 };
            inputs.AfterTask(task);
        }

        object ValueOf(Json operand, int passes)
        {
            switch (operand["kind"].Text)
            {
                case "input": return AnswerFor(operand["input"].Text);
                case "passes": return (double)passes;
                case "previous": return History.Back(history.Tasks, (int)operand["back"].Number());
                case "clock": return MinuteOfDay(nowMs / 1000);
                case "times":
                    string node = operand["node"].Text, task = operand["task"].Text;
                    if (node != null ? !model.NodeIds.Contains(node) : !model.Tasks.ContainsKey(task)) return null;
                    return (double)history.Times(node != null ? History.OfNode(node) : History.OfTask(task));
                default: return operand["value"].Value;
            }
        }

        object AnswerFor(string id)
        {
            var input = Array.Find(model.Inputs, each => each.Id == id);
            var answer = input == null ? null : Answer(input, inputs[id]);
            if (answer == null || answer is bool || answer is string) return answer;
            // A game counts in ints and floats, and rules compare doubles.
            return Convert.ToDouble(answer, CultureInfo.InvariantCulture);
        }
    }
}
