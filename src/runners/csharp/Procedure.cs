using System;
using System.Collections.Generic;
using System.Linq;

namespace Understudy
{
    public sealed class Procedure
    {
        public readonly string Id, Name;

        internal readonly Dictionary<string, Node> Nodes;
        internal readonly Pair[] Pairs;

        internal Procedure(Json json)
        {
            Id = json["id"].Text;
            Name = json["name"].Text;
            Nodes = json["nodes"].Each(each => new Node(each)).ToDictionary(node => node.Id);
            Pairs = json["pairs"].Each(each => new Pair(each));
        }

        internal IEnumerable<string> Reachable()
        {
            var found = new List<string> { "start" };
            for (var index = 0; index < found.Count; index++)
                foreach (var exit in Nodes[found[index]].Rules.SelectMany(rule => rule.Exits))
                    if (!found.Contains(exit.To)) found.Add(exit.To);
            return found;
        }

        /// <summary>The node that closes the pair, or null if it is not in this procedure.</summary>
        internal Node Closing(Pair pair) => Nodes.Values.FirstOrDefault(node => node.Counters.Contains(pair.Closes));
    }

    sealed class Node
    {
        public readonly string Id, Kind, Task;
        /// <summary>The last has no conditions: it is a decision point's "otherwise", or any other node's only list.</summary>
        public readonly Rule[] Rules;
        /// <summary>The names under which a step here is counted.</summary>
        public readonly string[] Counters;
        /// <summary>The observations had a step here.</summary>
        public readonly bool IsFromData;

        public Node(Json json)
        {
            Id = json["id"].Text;
            Kind = json["kind"].Text;
            Task = json["task"].Text;
            IsFromData = !Id.StartsWith("added:", StringComparison.Ordinal) || json["isMeasured"].IsTrue;
            var last = new Rule(json["when"], json[Kind == "decision" ? "otherwise" : "exits"]);
            Rules = json["rules"].Each(rule => new Rule(rule["when"], rule["exits"])).Concat(new[] { last }).ToArray();
            Counters = Task == null ? new string[0] : new[] { History.OfTask(Task), History.OfNode(Id) };
        }
    }

    sealed class Rule
    {
        public readonly Condition[] When;
        public readonly Exit[] Exits;

        public Rule(Json when, Json exits)
        {
            When = when.Each(each => new Condition(each));
            Exits = exits.Each(each => new Exit(each)).Where(exit => exit.Weight > 0).ToArray();
        }
    }

    sealed class Exit
    {
        public readonly string To;
        public readonly double Weight, Tilt;
        /// <summary>The user has said what share of runs take it.</summary>
        public readonly bool IsTyped;

        readonly string aim;

        public Exit(Json json)
        {
            To = json["to"].Text;
            Weight = json["weight"].Number();
            Tilt = json["tilt"].Number(1);
            IsTyped = json["origin"].Text == "edited" || json["locked"].IsTrue;
            aim = json["aim"].Text;
        }

        /// <summary>The node whose habits weigh it. Only the main procedure's end has any.</summary>
        public string AimIn(Procedure procedure) => aim ?? (To == "end" && procedure.Id != "main" ? null : To);
    }

    /// <summary>Two tasks that come in turn, such as gloves on and gloves off.</summary>
    sealed class Pair
    {
        /// <summary>Counters: of its two nodes if it has them, or else of its tasks.</summary>
        public readonly string Opens, Closes;
        public readonly string[] Nodes;
        public readonly string Status;
        public readonly bool MustClose;

        public Pair(Json json)
        {
            Nodes = json["nodes"].Each(each => each.Text);
            Opens = HasNodes ? History.OfNode(Nodes[0]) : History.OfTask(json["opens"].Text);
            Closes = HasNodes ? History.OfNode(Nodes[1]) : History.OfTask(json["closes"].Text);
            Status = json["status"].Text;
            MustClose = json["mustClose"].IsTrue;
        }

        public bool HasNodes => Nodes.Length > 0;
    }
}
