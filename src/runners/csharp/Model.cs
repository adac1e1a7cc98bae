using System;
using System.Collections.Generic;
using System.Linq;

namespace Understudy
{
    /// <summary>A model.json, read. It never changes, so any number of people can share one.</summary>
    public sealed class Model
    {
        const int NewestVersion = 2;

        public readonly string Name;
        public readonly ModelInput[] Inputs;
        /// <summary>The first is the main procedure.</summary>
        public readonly Procedure[] Procedures;
        /// <summary>The ids of a routine's procedures. When each arises in a day is left to you.</summary>
        public readonly string[] Behaviours;

        internal readonly Dictionary<string, ModelTask> Tasks;
        internal readonly HashSet<string> NodeIds;
        internal readonly InputTable[] InputTables;
        internal readonly Pair[] Pairs;
        internal readonly Habits Habits;

        public Model(string text)
        {
            var json = Json.Parse(text);
            if (json["format"].Text != "understudy-model" || json["version"].Number() > NewestVersion)
                throw new FormatException("This runner cannot read that file. Export the model from Understudy with its runners.");
            Name = json["name"].Text;
            Inputs = json["inputs"].Each(each => new ModelInput(each));
            Procedures = json["procedures"].Each(each => new Procedure(each));
            Behaviours = json["routine"]["behaviours"].Each(each => each["id"].Text);
            Tasks = json["tasks"].Each(each => new ModelTask(each)).ToDictionary(task => task.Id);
            NodeIds = new HashSet<string>(Procedures.SelectMany(procedure => procedure.Nodes.Keys));
            InputTables = json["inputTables"].Each(each => new InputTable(each));
            Pairs = Procedures.SelectMany(procedure => procedure.Pairs).ToArray();
            Habits = new Habits(json["habits"], Procedures);
        }

        /// <summary>By its id or its name.</summary>
        public Procedure ProcedureCalled(string name)
        {
            var found = Procedures.FirstOrDefault(each => each.Id == name) ?? Procedures.FirstOrDefault(each => each.Name == name);
            if (found != null) return found;
            throw new ArgumentException("The model has no procedure " + name + ". It has: " + string.Join(", ", Procedures.Select(each => each.Name)) + ".");
        }
    }

    public sealed class ModelTask
    {
        public readonly string Id, Name;
        /// <summary>A kind of place, such as "sink", and a pose, such as "wash-hands".</summary>
        public readonly string Place, Pose;

        internal readonly string Opens;
        internal readonly Distribution DurationMs, WaitMs;
        internal readonly bool IsWaitObserved;
        internal readonly InputChange[] Changes;

        internal ModelTask(Json json)
        {
            Id = json["id"].Text;
            Name = json["name"].Text;
            Place = json["staging"]["place"].Text;
            Pose = json["staging"]["pose"].Text;
            Opens = json["opens"].Text;
            DurationMs = new Distribution(json["duration"]["ms"]);
            WaitMs = new Distribution(json["wait"]["ms"]);
            IsWaitObserved = json["wait"]["origin"].Text == "observed";
            Changes = json["changes"].Each(each => new InputChange(each));
        }
    }
}
